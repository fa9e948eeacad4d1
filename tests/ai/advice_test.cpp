#include "ai/advice.h"

#include <gmock/gmock.h>

#include "ai/situations.h"
#include "probability/risk.h"

namespace vimanam {
namespace {

using testing::ElementsAre;

double riskOf(std::string_view choice, std::string_view situation, std::string_view move) {
    const support::Puzzle puzzle(choice, situation);
    return riskOfMove(*puzzle.rules, puzzle.at.position, puzzle.at.thrown, puzzle.move(move),
                      Horizon::NextThrow)
        .chance.value();
}

constexpr std::string_view twoCoins = "classic coins=2";

TEST(Risk, IsTheChanceOfTheThrowsThatCapture) {
    EXPECT_DOUBLE_EQ(riskOf(twoCoins, "home,6/home,5 1 2", "6-8"), 20.0 / 64);
    EXPECT_DOUBLE_EQ(riskOf(twoCoins, "home,6/4,5 1 2", "6-8"), 35.0 / 64);
    EXPECT_DOUBLE_EQ(riskOf(twoCoins, "home,8/4,5 1 2", "8-10"), 0);
    EXPECT_DOUBLE_EQ(riskOf(twoCoins, "home,7/home,5 1 1", "7-8"), 20.0 / 64) << "a throw again";
    EXPECT_DOUBLE_EQ(riskOf(twoCoins, "home,26/home,29 1 3", "26-29"), 15.0 / 64) << "head-on";
}

TEST(Risk, CountsEveryOpponentAndSparesAPair) {
    // Step 6 is 2 from the second seat's start, and 3 from the third seat's token.
    EXPECT_DOUBLE_EQ(riskOf("amdavad seats=3", "0,0,0,3/0,0,0,0/0,0,0,11 1 3", "3-6"),
                     1 - ((10.0 / 16) * (12.0 / 16)));
    EXPECT_DOUBLE_EQ(riskOf("amdavad seats=3", "0,0,3,6/0,0,0,0/0,0,0,11 1 3", "3-6"), 0);
}

TEST(Risk, FollowsTheSunInTheCoil) {
    EXPECT_DOUBLE_EQ(riskOf("coil", "60,18,1,1,1,1,1/24,2,2,2,2,2,2 1:10 2", "hippo-20"), 1.0 / 16);
    EXPECT_DOUBLE_EQ(riskOf("coil", "60,19,1,1,1,1,1/24,2,2,2,2,2,2 1:20 2", "hippo-21"), 0);
}

TEST(Advice, RanksEveryLegalMoveInEveryGame) {
    for (const char* const choice : {"beads", "amdavad seats=4", "coil seats=6"}) {
        const auto rules = support::ruleSetOf(choice).build();
        for (const auto& [position, thrown] : support::situationsOf(*rules, 3)) {
            std::vector<Move> moves;
            double above = 1.00001;
            for (const Advice& advice : advise(*rules, position, thrown)) {
                moves.push_back(advice.move);
                EXPECT_TRUE(advice.winChance >= 0 && advice.winChance <= above);
                above = advice.winChance;
            }
            const MoveList legal = rules->moves(position, thrown);
            EXPECT_THAT(moves, testing::UnorderedElementsAreArray(legal.begin(), legal.end()));
        }
    }
}

TEST(WinChances, AreTheResultOnceTheGameIsOver) {
    const auto chances = [](std::string_view choice, std::string_view position) {
        const auto rules = support::ruleSetOf(choice).build();
        return chancesNow(*rules, {parsePosition(*rules, position)});
    };
    EXPECT_THAT(chances(twoCoins, "home,3/off,off+ -"), ElementsAre(0, 1));
    EXPECT_THAT(chances("coil-short", "24,1,1,1,1,1,1/24,2,2,2,2,2,2 -:48"), ElementsAre(0.5, 0.5));
    EXPECT_GT(chances(twoCoins, "57,off+/home,3 2")[0], 0.95);
}

TEST(WinChances, ASeatThatIsShutOutHasNone) {
    const auto rules = support::ruleSetOf(twoCoins).build();
    const Position position = parsePosition(*rules, "30,40+/31,40 2");
    ASSERT_TRUE(rules->isShutOut(position, 1));
    EXPECT_THAT(chancesNow(*rules, {position}), ElementsAre(1, 0));
    EXPECT_EQ(advise(*rules, position, Throw{2}).front().winChance, 0);
}

}  // namespace
}  // namespace vimanam
