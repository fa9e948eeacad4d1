#include "probability/fraction.h"

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

#include "core/random.h"

namespace vimanam {
namespace {

TEST(Fraction, AgreesWithPlainIntegersWhileTheyFit) {
    const auto spelled = [](std::uint64_t above, std::uint64_t below) {
        const std::uint64_t common = std::gcd(above, below);
        return std::to_string(above / common) +
               (below == common ? "" : '/' + std::to_string(below / common));
    };
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const int limit = trial % 2 == 0 ? 12 : 2'000'000'000;
        const std::uint64_t b = 1 + random.below(limit);
        const std::uint64_t d = 1 + random.below(limit);
        const std::uint64_t a = random.next() % (b + 1);
        const std::uint64_t c = random.next() % (d + 1);
        Fraction sum(a, b);
        Fraction product(a, b);
        ASSERT_EQ((sum += Fraction(c, d)).text(), spelled((a * d) + (c * b), b * d));
        ASSERT_EQ((product *= Fraction(c, d)).text(), spelled(a * c, b * d));
        ASSERT_EQ(product.complement().text(), spelled((b * d) - (a * c), b * d));
        ASSERT_EQ(Fraction(a, b) < Fraction(c, d), a * d < c * b);
    }
}

TEST(Fraction, GrowsPastSixtyFourBits) {
    Fraction power(1, 1);
    for (int each = 0; each < 20; ++each) {
        power *= Fraction(6, 64);
    }
    EXPECT_EQ(power.text(), "3486784401/1267650600228229401496703205376");  // 3^20 / 2^100
    EXPECT_NEAR(power.value() * 0x1p100, 3486784401, 1e-4);
    EXPECT_FALSE(power.isShort());
    EXPECT_TRUE(Fraction(500'000'000'000, 1'000'000'000'000).isShort());
    EXPECT_THROW(Fraction(1, 0), std::invalid_argument);
}

}  // namespace
}  // namespace vimanam
