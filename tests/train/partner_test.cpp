#include "train/partner.h"

#include <gmock/gmock.h>

#include <array>
#include <stdexcept>

namespace vimanam::train {
namespace {

TEST(Partner, DoesEachHalfOnceAndHandsOnAFailure) {
    Partner partner;
    std::array<int, 2> done{};
    for (int round = 0; round < 200; ++round) {
        const auto work = [&done, failing = round % 2](int half) {
            ++done[half];
            if (half == failing) {
                throw std::runtime_error("failed");
            }
        };
        EXPECT_THROW(partner.share(work), std::runtime_error);
    }
    partner.share([&done](int half) { ++done[half]; });
    EXPECT_THAT(done, testing::ElementsAre(201, 201));
}

}  // namespace
}  // namespace vimanam::train
