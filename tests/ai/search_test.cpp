#include "ai/search.h"

#include <gmock/gmock.h>

#include "ai/expectimax.h"
#include "ai/situations.h"

namespace vimanam {
namespace {

/// Knows nothing, counts how often it is asked, and cancels the search at a given count.
class Shrug final : public Evaluator {
public:
    [[nodiscard]] Chances evaluate(const Position& /*position*/) const override {
        cancel = ++asked >= cancelAt;
        return {0.5F, 0.5F};
    }

    int cancelAt = std::numeric_limits<int>::max();
    mutable int asked = 0;
    mutable CancelFlag cancel = false;
};

TEST(Expectimax, AveragesOverTheThrows) {
    // Only a 3 wins, and every other throw leads to a shrug.
    const auto rules = support::ruleSetOf("classic coins=1").build();
    const Shrug shrug;
    Expectimax search(*rules, shrug, 100, nullptr);
    EXPECT_FLOAT_EQ(search.value(parsePosition(*rules, "59+/home 1"), 1)[0],
                    (20 + (44 * 0.5F)) / 64);
}

TEST(Expectimax, LetsEachSeatPlayForItself) {
    for (const char* const choice : {"amdavad seats=3", "coil seats=4"}) {
        const auto rules = support::ruleSetOf(choice).build();
        const auto evaluator = evaluatorFor(*rules);
        for (const Situation& at : support::situationsOf(*rules, 5)) {
            Expectimax search(*rules, *evaluator, 1000, nullptr);
            EXPECT_THAT(search.value(at.position, 1),
                        testing::Pointwise(
                            testing::FloatEq(),
                            prospectsOf(*rules, *evaluator, at.position, at.thrown).average));
        }
    }
}

TEST(Expectimax, ChecksRepliesThatLookAlikeOnlyFarFromTheHorizon) {
    // To a shrug all moves look alike, so unchecked it always follows the first.
    const auto rules = support::ruleSetOf("classic coins=2").build();
    const Shrug shrug;
    for (const char* const text : {"58,60+/home,home 1", "home,home/58,60+ 2"}) {
        const Position position = parsePosition(*rules, text);
        const auto gainAt = [&](int depth) {
            Expectimax checked(*rules, shrug, 20'000, nullptr, Replies::Checked);
            Expectimax unchecked(*rules, shrug, 20'000, nullptr, Replies::BestLooking);
            const Seat mover = position.mover();
            const float gain =
                checked.value(position, depth)[mover] - unchecked.value(position, depth)[mover];
            EXPECT_FALSE(checked.isStopped() || unchecked.isStopped());
            return gain;
        };
        EXPECT_EQ(gainAt(12), 0) << text;
        EXPECT_GT(gainAt(21), 0.001F) << text;
    }
}

TEST(Search, FindsWhatTheEvaluatorCannotSee) {
    // Bearing off leaves a coin that needs a 3; the other move leaves two coins to bear off.
    const support::Puzzle puzzle("classic coins=2", "59,60+/home,home 1 2");
    const Shrug shrug;
    EXPECT_EQ(searchForBest(*puzzle.rules, shrug, puzzle.at.position, puzzle.at.thrown, {500}),
              puzzle.move("60-off"));
}

TEST(Search, KeepsToItsBudget) {
    const support::Puzzle puzzle("classic", "home,0,3,12,21,33/home,home,1,7,9,30 1 2");
    const Shrug shrug;
    const std::vector<RankedMove> ranked =
        rankMoves(*puzzle.rules, shrug, puzzle.at.position, puzzle.at.thrown, 2000);
    EXPECT_EQ(ranked.size(), 5);
    EXPECT_THAT(shrug.asked, testing::AllOf(testing::Gt(200), testing::Lt(2030)));
}

TEST(Search, StopsWithinOneThrowsMovesOfBeingCancelled) {
    const support::Puzzle puzzle("classic", "home,0,3,12,21,33/home,home,1,7,9,30 1 2");
    Shrug shrug;
    shrug.cancelAt = 300;
    const Move move = searchForBest(*puzzle.rules, shrug, puzzle.at.position, puzzle.at.thrown,
                                    {1'000'000}, &shrug.cancel);
    EXPECT_TRUE(puzzle.rules->moves(puzzle.at.position, puzzle.at.thrown).contains(move));
    EXPECT_THAT(shrug.asked, testing::AllOf(testing::Ge(300), testing::Lt(320)));
}

TEST(Prospects, LuckAveragesNothing) {
    const support::Puzzle puzzle("classic", "home,0,3,12,21,33/home,home,1,7,9,30 1 2");
    const auto evaluator = evaluatorFor(*puzzle.rules);
    const auto luckOf = [&](Throw thrown) {
        return prospectsOf(*puzzle.rules, *evaluator, puzzle.at.position, thrown).luck(0);
    };
    double mean = 0;
    for (const Outcome& outcome : puzzle.rules->dice().outcomes()) {
        mean += outcome.chance * luckOf(outcome.thrown);
    }
    EXPECT_NEAR(mean, 0, 1e-6);
    EXPECT_GT(luckOf(Throw{4}), 0.01) << "a 4 cuts";
}

}  // namespace
}  // namespace vimanam
