#include "probability/shells.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "probability/estimate.h"

namespace vimanam {
namespace {

TEST(Shells, SixtyFourPatternsFallIntoPascalsColumns) {
    std::vector<std::size_t> heights;
    std::set<Pattern> all;
    for (const std::vector<Pattern>& column : patternsByMarks(shellDice(6, 70))) {
        for (const Pattern& pattern : column) {
            EXPECT_EQ(std::accumulate(pattern.begin(), pattern.end(), 0), std::ssize(heights));
            all.insert(pattern);
        }
        heights.push_back(column.size());
    }
    EXPECT_THAT(heights, testing::ElementsAre(1, 6, 15, 20, 15, 6, 1));
    EXPECT_EQ(all.size(), 64U);
}

TEST(Shells, BarsKeepMouthsApartFromSquares) {
    const Bar none = bars(shellDice(4), {4, 4, 12, 8, 4}).front();
    EXPECT_EQ(none.marks, 0);
    EXPECT_EQ(none.squares, 8);
    EXPECT_EQ(none.share, 0.125);
    EXPECT_EQ(none.expected, 2);
    EXPECT_THAT(commonest({1, 5, 2, 5}), testing::ElementsAre(1, 3));
    EXPECT_THAT(commonest({0, 0}), testing::IsEmpty());
}

TEST(Shells, ThreeKindsOfDiceCompare) {
    const std::vector<Dice> dice = diceToCompare();
    EXPECT_EQ(factsOf(dice[0]).meanSquares, 2.5);
    EXPECT_EQ(factsOf(dice[1]).meanSquares, 3.1875);
    const DiceFacts sticks = factsOf(dice[2]);
    EXPECT_EQ(sticks.meanSquares, 3.75);
    EXPECT_EQ(sticks.patterns, 16);
}

TEST(Simulation, AMillionThrowsSettleOnTheTheory) {
    Simulation simulation(shellDice(6, 60), 3);
    simulation.throwMore(Simulation::mostAtOnce + 1);
    EXPECT_EQ(throwsIn(simulation.tally()), 1'000'000);
    for (const Bar& bar : bars(simulation.dice(), simulation.tally())) {
        EXPECT_NEAR(bar.share, bar.chance, 0.002);
    }
}

TEST(Simulation, OneAtATimeIsTheSameAndShowsEachThrow) {
    Simulation atOnce(shellDice(6), 5);
    Simulation singly(shellDice(6), 5);
    EXPECT_TRUE(singly.lastFaces().empty());
    atOnce.throwMore(100);
    Tally shown(7);
    for (int each = 0; each < 100; ++each) {
        singly.throwMore(1);
        const std::vector<int> faces = singly.lastFaces();
        ++shown[std::accumulate(faces.begin(), faces.end(), 0)];
    }
    EXPECT_EQ(shown, atOnce.tally());
}

TEST(Estimate, IsWilsonsInterval) {
    const MouthEstimate estimate = estimateMouthUp({182, 81}).value();
    EXPECT_NEAR(estimate.low, 0.2553, 5e-5);
    EXPECT_NEAR(estimate.high, 0.3662, 5e-5);
    EXPECT_FALSE(estimate.allowsHalf());
    EXPECT_EQ(estimate.mouthPercent(), 31);
    EXPECT_EQ(estimateMouthUp({5, 0, 0}).value().low, 0);
    EXPECT_EQ(estimateMouthUp({0, 0, 5}).value().mouthPercent(), 80);
    EXPECT_FALSE(estimateMouthUp({0, 0, 0}));
}

TEST(Estimate, HoldsTheTruthNineteenTimesInTwenty) {
    int held = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        Simulation simulation(shellDice(6, 55), seed);
        simulation.throwMore(60);
        const MouthEstimate estimate = estimateMouthUp(simulation.tally()).value();
        held += estimate.low <= 0.55 && estimate.high >= 0.55 ? 1 : 0;
    }
    EXPECT_NEAR(held, 1900, 30);
}

TEST(Estimate, FairnessPutsNoMouthsUpLast) {
    EXPECT_THAT(fairnessOfTally(shellDice(4), {9, 1, 2, 3, 4}).observed,
                testing::ElementsAre(1, 2, 3, 4, 9));
}

}  // namespace
}  // namespace vimanam
