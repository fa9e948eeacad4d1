#include "app/wording/advice_words.h"

#include <gmock/gmock.h>

#include "ai/exercise.h"
#include "games/catalogue.h"
#include "support/qt_printing.h"

namespace vimanam {
namespace {

/// The hint for the second move, if it is so far behind the first.
QString hintForSecond(std::string_view situation, double behind) {
    const Match match =
        parseExercise(catalogue(), "classic coins=2 | " + std::string(situation)).match();
    const MoveList moves = match.moves();
    return hintText(match, 1, {{moves[0], 0.5}, {moves[1], 0.5 - behind}}, moves[1], 1);
}

TEST(AdviceWords, GiveTheFiguresOfBothMoves) {
    EXPECT_EQ(hintForSecond("8,30+/home,5 1 2", 0.05),
              "Move 1 is better than move 2. Move 1 is safer: the risk of a cut is 0%, not 31%.");
}

TEST(AdviceWords, SayWhenMovesAreCloseOrNothingSimpleSeparatesThem) {
    EXPECT_EQ(hintForSecond("8,30+/home,5 1 2", 0.005), "Moves 1 and 2 are too close to matter.");
    EXPECT_TRUE(hintForSecond("1,31+/home,home 1 2", 0.05).contains("no simple reason"));
}

}  // namespace
}  // namespace vimanam
