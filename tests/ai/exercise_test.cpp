#include "ai/exercise.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "ai/advice.h"
#include "ai/situations.h"
#include "core/text_file.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

TEST(Exercises, ReadBackInEveryGame) {
    for (const char* const choice : support::variedRules) {
        const RuleSet rules = support::ruleSetOf(choice);
        const Exercise written{vimanam::Setup(rules), support::situationsOf(*rules.build(), 2)[0]};
        const Exercise read = parseExercise(catalogue(), written.text());
        EXPECT_TRUE(read.setup.rules == rules) << choice;
        EXPECT_TRUE(read.match().state() == written.match().state()) << choice;
    }
}

TEST(Exercises, ComeFromTheMistakesOfPeopleAlone) {
    const Exercise exercise = parseExercise(catalogue(), "quick | home,home,21/home,home,0 1 5");
    Match match = exercise.match();
    match.play(parseMove(match.rules(), exercise.situation.position, Throw{5}, "21-26"));
    ASSERT_EQ(exercisesFrom(match).size(), 1U);
    EXPECT_EQ(exercisesFrom(match)[0].text(), exercise.text());
    match.setSeat(0, {.player = Player::Beginner});
    EXPECT_TRUE(exercisesFrom(match).empty());
}

TEST(Puzzles, EachHaveOneAnswerThatTheAdviceAgreesWith) {
    const std::string text = readTextFile(VIMANAM_TESTS_DIR "/../assets/puzzles/quick.txt", 1);
    const std::vector<SolvedPuzzle> puzzles = parsePuzzles(catalogue(), text);
    EXPECT_EQ(puzzlesText(puzzles), text);
    for (std::size_t theme = 0; theme < puzzleThemeNames.size(); ++theme) {
        EXPECT_EQ(
            std::ranges::count(puzzles, static_cast<PuzzleTheme>(theme), &SolvedPuzzle::theme), 10);
    }
    for (const auto& [theme, exercise, answer] : puzzles) {
        const auto& [position, thrown] = exercise.situation;
        const std::vector<Advice> ranking = advise(*exercise.setup.rules.build(), position, thrown);
        EXPECT_TRUE(ranking.at(0).move == answer) << exercise.text();
        EXPECT_GE(lossOf(ranking, ranking.at(1).move), mistakeThreshold) << exercise.text();
    }
}

}  // namespace
}  // namespace vimanam
