#include "probability/fairness.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace vimanam {
namespace {

/// The share of seeded runs of `thrown` that are called `level` or worse against `claimed`.
double alarmRate(const Dice& thrown, const Dice& claimed, int throws, Verdict level) {
    constexpr int runs = 3000;
    Random random(static_cast<std::uint64_t>(throws));
    std::vector<Throw> made(throws);
    int alarms = 0;
    for (int run = 0; run < runs; ++run) {
        for (Throw& each : made) {
            each = thrown.fromBits(random.next());
        }
        alarms += fairness(claimed, made).verdict >= level ? 1 : 0;
    }
    return static_cast<double>(alarms) / runs;
}

TEST(Fairness, CountsInTheOrderOfTheOutcomesAndWaitsForThirtyThrows) {
    const std::vector<Throw> throws{{12}, {3}, {3}, {1}, {9}};
    const Fairness result = fairness(Dice(DiceKind::Cowries, 6, 12), throws);
    EXPECT_EQ(result.throws, 4);
    EXPECT_EQ(result.observed, (std::vector{1, 0, 2, 0, 0, 0, 1}));
    EXPECT_DOUBLE_EQ(result.expected[2], 1.25);
    EXPECT_EQ(result.verdict, Verdict::TooFew);
    EXPECT_EQ(result.pValue, 1);
}

TEST(Fairness, AgreesWithTheChiSquaredDistribution) {
    // Statistics of 4 with three degrees of freedom, and of 12.5 with four.
    EXPECT_NEAR(fairnessOfCounts(Dice(DiceKind::Pyramids, 3, 0), {60, 150, 150, 40}).pValue,
                0.261464, 1e-6);
    const Fairness four =
        fairnessOfCounts(Dice(DiceKind::Pyramids, 4, 0), {125, 400, 600, 400, 75});
    EXPECT_NEAR(four.pValue, 0.013996, 1e-6);
    EXPECT_EQ(four.verdict, Verdict::Unusual);
}

TEST(Fairness, OneVeryRareThrowIsNoAlarm) {
    const Dice bent(DiceKind::Cowries, 6, 12, 20);
    EXPECT_EQ(fairnessOfCounts(bent, {12, 7, 2, 0, 0, 1, 8}).verdict, Verdict::Ordinary);
    EXPECT_THROW(std::ignore = fairnessOfCounts(bent, {1, 2}), std::invalid_argument);
}

TEST(Fairness, FalseAlarmsComeAsOftenAsPromised) {
    for (const Dice& dice : {Dice(DiceKind::Cowries, 6, 12), Dice(DiceKind::Cowries, 6, 12, 20),
                             Dice(DiceKind::Sticks, 2, 12), Dice(DiceKind::Cowries, 4, 8, 80)}) {
        for (const int throws : {30, 100}) {
            EXPECT_NEAR(alarmRate(dice, dice, throws, Verdict::Unusual), 0.05, 0.015);
            EXPECT_NEAR(alarmRate(dice, dice, throws, Verdict::VeryUnusual), 0.01, 0.007);
        }
    }
}

TEST(Fairness, BentShellsAreFoundOut) {
    EXPECT_GT(alarmRate(Dice(DiceKind::Cowries, 6, 12, 65), Dice(DiceKind::Cowries, 6, 12), 150,
                        Verdict::Unusual),
              0.95);
}

}  // namespace
}  // namespace vimanam
