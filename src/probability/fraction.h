#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace vimanam {

/// An exact chance of any length. Boost's cpp_rational does the arithmetic, out of sight, because
/// its headers would slow the compiling of every file that shows a risk.
class Fraction {
public:
    /// Zero.
    Fraction() = default;
    /// Throws std::invalid_argument if `outOf` is 0.
    Fraction(std::uint64_t ways, std::uint64_t outOf);

    struct Term;
    /// The sum of each weight times its chance, over `outOf`, which is not 0. It is reduced to
    /// lowest terms just once, since that is the slow part.
    [[nodiscard]] static Fraction weightedSum(std::span<const Term> terms, std::uint64_t outOf);

    [[nodiscard]] bool isZero() const { return exact_ == nullptr; }
    [[nodiscard]] double value() const;
    /// In lowest terms: "5/16", or "0" or "1". That of a whole turn may run to dozens of digits.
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
    struct Exact;

    explicit Fraction(Exact exact);
    [[nodiscard]] const Exact& exact() const;

    /// Null for zero. Copies share it, since it never changes.
    std::shared_ptr<const Exact> exact_;
};

struct Fraction::Term {
    std::uint64_t weight = 0;
    Fraction chance;
};

}  // namespace vimanam
