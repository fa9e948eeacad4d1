#include "ai/encounters.h"

#include <gmock/gmock.h>

#include "support/playing.h"

namespace vimanam {
namespace {

int codeOf(int step) {
    return Place::onStep(step).code();
}

TEST(Encounters, CountTheTurnsThatACoinNeeds) {
    // From the last square only a 1 will do. It earns another throw, as do 8 of the other 58 ways.
    EXPECT_NEAR(Encounters(*support::ruleSetOf("classic").build()).turnsToGo(codeOf(61)), 50.0 / 6,
                1e-4);
}

TEST(Encounters, GiveAHunterItsShotAndNothingOnceTheyHavePassed) {
    const Encounters encounters(*support::ruleSetOf("classic").build());
    const auto hunt = [&encounters](int hunter, int prey) {
        return encounters.of(codeOf(hunter), false, codeOf(prey), false).throwing;
    };
    // Steps 28 and 32 are one square, and so are 29 and 31.
    EXPECT_GT(hunt(26, 31).running, 20.0 / 64);
    EXPECT_GE(hunt(26, 31).lurking, hunt(26, 31).running);
    EXPECT_LT(hunt(26, 31).lurking, 1);
    EXPECT_EQ(hunt(31, 32).running, 0);
    EXPECT_EQ(hunt(31, 32).lurking, 0);
}

}  // namespace
}  // namespace vimanam
