#include "ai/contrast.h"

#include <gmock/gmock.h>

#include "ai/situations.h"

namespace vimanam {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Difference> differences(std::string_view situation, std::string_view better,
                                    std::string_view other) {
    const support::Puzzle puzzle("classic coins=2", situation);
    return contrast(*puzzle.rules, puzzle.at, puzzle.move(better), puzzle.move(other));
}

TEST(Contrast, NamesOnlyWhatTheOtherMoveLacks) {
    EXPECT_THAT(differences("5,30/home,7 1 2", "5-7", "30-32"),
                testing::IsSupersetOf(
                    {Difference{Merit::Captures, 1, 0}, Difference{Merit::OpensGate, 1, 0}}));
    EXPECT_THAT(differences("1,31+/home,home 1 2", "31-33", "1-3"), IsEmpty());
    EXPECT_THAT(differences("5,30/home,7 1 2", "5-7", "5-7"), IsEmpty());
}

TEST(Contrast, WeighsTheRiskToTheWholeSide) {
    EXPECT_THAT(differences("8,30+/home,5 1 2", "8-10", "30-32"),
                Contains(Difference{Merit::Safer, 0, 20.0 / 64}));
}

TEST(Contrast, DoesNotCallALongShotAThreat) {
    // From step 21 the coin on step 33 is a 12 away, and from step 30 a 3.
    EXPECT_THAT(differences("1,19+/home,27 1 2", "19-21", "1-3"), IsEmpty());
    EXPECT_THAT(differences("1,28+/home,27 1 2", "28-30", "1-3"),
                Contains(Difference{Merit::Threatens, 20.0 / 64, 6.0 / 64}));
}

TEST(Contrast, CountsAPieceThatFinishesEarlyAsAChoiceLost) {
    EXPECT_THAT(differences("1,60+/home,home 1 2", "1-3", "60-off"),
                ElementsAre(Difference{Merit::KeepsInPlay, 1, 0}));
}

TEST(Contrast, WarnsAgainstRunningToAShutGate) {
    EXPECT_THAT(differences("1,31/home,home 1 2", "1-3", "31-33"),
                ElementsAre(Difference{Merit::HoldsBack, 31, 33}));
}

}  // namespace
}  // namespace vimanam
