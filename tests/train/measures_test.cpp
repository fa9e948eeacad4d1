#include "train/measures.h"

#include <gmock/gmock.h>

#include <set>

#include "ai/greedy.h"
#include "support/playing.h"
#include "train/exploit.h"
#include "train/habits.h"
#include "train/rollouts.h"
#include "train/solution.h"

namespace vimanam::train {
namespace {

TEST(Average, HasTheTextbookInterval) {
    Average average;
    for (const double value : {1, 2, 3, 6}) {
        average.add(value);
    }
    EXPECT_DOUBLE_EQ(average.mean(), 3);
    EXPECT_DOUBLE_EQ(average.margin(), 1.96 * std::sqrt(14.0 / 3) / 2);
}

TEST(Duel, LeavesOnlyTheSeatsChanceWhereThereIsNoSkill) {
    // With one coin there is never a choice, so an exact judge takes out every bit of luck.
    const auto rules = support::ruleSetOf("quick coins=1").build();
    const Solution solution(*rules);
    const Series series(*rules, solution, {Player::Random, Player::Greedy}, 1);
    EXPECT_NEAR(duel(series, solution, 1).winsWithoutLuck.mean(),
                solution.evaluate(rules->start())[0], 1e-4);
    EXPECT_NEAR(duel(series, solution, 2).winsWithoutLuck.mean(), 0.5, 1e-4);
}

TEST(Duel, LetsARivalMoveForTheOthers) {
    const auto rules = support::ruleSetOf("quick").build();
    const auto evaluator = evaluatorFor(*rules);
    const Rival greedy = [&rules](const Position& position, Throw thrown) {
        return greedyMove(*rules, position, thrown);
    };
    EXPECT_EQ(duel(Series(*rules, {Player::Casual, Player::Random}, 1), *evaluator, 2, greedy)
                  .winsWithoutLuck.mean(),
              duel(Series(*rules, {Player::Casual, Player::Greedy}, 1), *evaluator, 2)
                  .winsWithoutLuck.mean());
}

TEST(QuicklySolvedRules, AreVariedAndSmall) {
    Random random(1);
    std::set<std::string> seen;
    for (int drawn = 0; drawn < 20; ++drawn) {
        const RuleSet rules = quicklySolvedRules(random);
        EXPECT_THAT(rules.spelledOut(), testing::AnyOf(testing::HasSubstr("coins=2"),
                                                       testing::HasSubstr("board=3 coins=3")));
        seen.insert(rules.spelledOut());
    }
    EXPECT_GT(seen.size(), 15);
}

TEST(Rollouts, BoundTheLossOfARandomPlayerAboveNothing) {
    const auto rules = support::ruleSetOf("quick coins=2").build();
    const auto evaluator = evaluatorFor(*rules);
    const Series series(*rules, *evaluator, {Player::Strong, Player::Strong}, 1);
    const RolloutLoss loss =
        lossByRollouts(series, *evaluator, Player::Random,
                       {.games = 2, .choicesInAGame = 3, .trials = 4, .throws = 2});
    EXPECT_EQ(loss.choices, 6);
    EXPECT_GT(loss.atLeast.mean(), 0);
    EXPECT_GE(loss.atMost.mean(), loss.atLeast.mean() - 1e-9);
}

TEST(Exploit, GetsAnEvenShareWhereThereIsNoChoice) {
    const Exploit result = exploitOfGreedy(*support::ruleSetOf("quick coins=1").build(), 4, 2, 1);
    EXPECT_EQ(result.realChoices.mean(), 0);
    EXPECT_EQ(result.wins.mean(), 0.5);
}

TEST(Exploit, BeatsGreedyWhereThereIsSkill) {
    const Exploit result = exploitOfGreedy(*support::ruleSetOf("quick coins=2").build(), 40, 60, 1);
    EXPECT_GT(result.wins.mean(), 0.5);
    EXPECT_GT(result.flatteredWins.mean(), result.wins.mean());
}

TEST(Habits, FindThatTheFirstCaptureIsWorthMaking) {
    const auto rules = support::ruleSetOf("quick").build();
    const std::vector<Habit> habits = weighHabits(*rules, *evaluatorFor(*rules), 10, 1);
    ASSERT_FALSE(habits.empty());
    EXPECT_EQ(habits.front().name, "capture with the gate shut");
    EXPECT_GT(habits.front().gain.mean(), 0.03);
    EXPECT_LE(habits.front().gain.count(), 10);
}

}  // namespace
}  // namespace vimanam::train
