#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace vimanam {

/// A whole number of any size, with just the arithmetic that Fraction needs.
class Natural {
public:
    /// The most that one step may multiply or divide by: the outcomes of six bent shells.
    static constexpr std::uint64_t largestFactor = 1'000'000'000'000;

    explicit Natural(std::uint64_t value = 0);

    Natural& operator+=(const Natural& other);
    /// `other` must not be the larger.
    Natural& operator-=(const Natural& other);
    Natural& operator*=(std::uint64_t factor);
    [[nodiscard]] Natural operator*(const Natural& other) const;
    /// Rounds down, and returns the remainder.
    std::uint64_t divideBy(std::uint64_t divisor);

    [[nodiscard]] bool isZero() const { return limbs_.empty(); }
    /// The quotient, even of numbers that are too large for a double.
    [[nodiscard]] double over(const Natural& divisor) const;
    [[nodiscard]] std::string text() const;

    bool operator==(const Natural&) const = default;
    std::strong_ordering operator<=>(const Natural& other) const;

private:
    void append(std::uint64_t carry);
    void trim();

    /// Digits in base one million, lowest first, so a limb times a factor fits 64 bits.
    std::vector<std::uint32_t> limbs_;
};

}  // namespace vimanam
