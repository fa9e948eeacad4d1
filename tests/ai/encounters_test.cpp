#include "ai/encounters.h"

#include <gmock/gmock.h>

#include "support/playing.h"

namespace vimanam {
namespace {

int codeOf(int step) {
    return Place::onStep(step).code();
}

TEST(Encounters, GiveAHunterItsShotAndNothingOnceTheyHavePassed) {
    const auto rules = support::ruleSetOf("classic").build();
    const Encounters encounters(*rules, LoneSide(*rules));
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
