#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "probability/natural.h"

namespace vimanam {

/// An exact chance. It never overflows, and is always shown in lowest terms.
class Fraction {
public:
    /// Zero.
    Fraction() = default;
    /// Throws std::invalid_argument unless `outOf` is from 1 to Natural::largestFactor.
    Fraction(std::uint64_t ways, std::uint64_t outOf);

    [[nodiscard]] bool isZero() const { return numerator_.isZero(); }
    [[nodiscard]] double value() const;
    /// "5/16", or "0" or "1". The chance for a whole turn may run to dozens of digits.
    [[nodiscard]] std::string text() const;
    /// Whether a class can read text(): its denominator has at most seven digits.
    [[nodiscard]] bool isShort() const;

    /// One minus this, which must not be above one.
    [[nodiscard]] Fraction complement() const;
    Fraction& operator+=(const Fraction& other);
    Fraction& operator*=(const Fraction& other);

    bool operator==(const Fraction& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const Fraction& other) const;

private:
    /// The power of each factor. Only a few ever occur, so sums find a common denominator
    /// without the greatest common divisor of two long numbers.
    using Factors = std::map<std::uint64_t, int>;

    /// The numerator over the common denominator of this and `other`.
    [[nodiscard]] Natural numeratorBeside(const Fraction& other) const;
    [[nodiscard]] Natural denominator() const;
    [[nodiscard]] std::pair<Natural, Natural> lowestTerms() const;

    Natural numerator_;
    Factors denominator_;
};

}  // namespace vimanam
