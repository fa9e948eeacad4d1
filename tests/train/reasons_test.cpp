#include "train/reasons.h"

#include <gmock/gmock.h>

#include "ai/situations.h"

namespace vimanam::train {
namespace {

using testing::ElementsAre;

std::vector<Reason> reasonsOf(std::string_view choice, std::string_view situation,
                              std::string_view move) {
    const support::Puzzle puzzle(choice, situation);
    return reasonsFor(*puzzle.rules, puzzle.at.position, puzzle.at.thrown, puzzle.move(move));
}

constexpr std::string_view twoCoins = "classic coins=2";

TEST(Reasons, NameWhatAMoveDoesInVimanam) {
    using enum Reason;
    EXPECT_THAT(reasonsOf(twoCoins, "60,off+/home,home 1 2", "60-off"),
                ElementsAre(Wins, BearsOff));
    EXPECT_THAT(reasonsOf(twoCoins, "home,5/home,7 1 2", "5-7"), ElementsAre(Captures, OpensGate));
    EXPECT_THAT(reasonsOf(twoCoins, "home,5+/home,7 1 2", "5-7"), ElementsAre(Captures));
    EXPECT_THAT(reasonsOf(twoCoins, "home,30/home,home 1 5", "home-0"), ElementsAre(Enters));
    EXPECT_THAT(reasonsOf(twoCoins, "home,8/home,6 1 2", "8-10"),
                ElementsAre(EscapesThreat, ReachesSafety));
    EXPECT_THAT(reasonsOf(twoCoins, "home,0/home,7 1 2", "0-2"), ElementsAre(Threatens));
    EXPECT_THAT(reasonsOf(twoCoins, "5,30/home,8 1 2", "30-32"), ElementsAre(KeepsThreat));
    EXPECT_THAT(reasonsOf(twoCoins, "5,30/home,home 1 2", "30-32"), ElementsAre(Advances));
    EXPECT_THAT(reasonsOf(twoCoins, "home,home/home,home 1 2", "pass"), ElementsAre(Passes));
}

TEST(Reasons, NameWhatAMoveDoesInTheOtherGames) {
    using enum Reason;
    EXPECT_THAT(reasonsOf("amdavad", "0,0,1,3/0,0,0,0 1 2", "1-3"), ElementsAre(FormsPair));
    EXPECT_THAT(reasonsOf("amdavad", "0,0,0,15/0,0,0,0 1 2", "15-1"), ElementsAre(Advances));
    EXPECT_THAT(reasonsOf("coil-short", "24,1,1,1,1,1,1/24,2,2,2,2,2,2 1:9 0", "lion-20"),
                ElementsAre(Retreats));
}

}  // namespace
}  // namespace vimanam::train
