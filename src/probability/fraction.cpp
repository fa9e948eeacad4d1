#include "probability/fraction.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <array>
#include <stdexcept>
#include <utility>

namespace vimanam {

using boost::multiprecision::cpp_int;
using boost::multiprecision::cpp_rational;

struct Fraction::Exact {
    cpp_rational number;
};

Fraction::Fraction(Exact exact)
    : exact_(exact.number.is_zero() ? nullptr : std::make_shared<Exact>(std::move(exact))) {}

Fraction::Fraction(std::uint64_t ways, std::uint64_t outOf) {
    if (outOf == 0) {
        throw std::invalid_argument("a fraction cannot be out of 0");
    }
    *this = Fraction(Exact{cpp_rational(ways, outOf)});
}

const Fraction::Exact& Fraction::exact() const {
    static const Exact zero;
    return isZero() ? zero : *exact_;
}

double Fraction::value() const {
    return exact().number.convert_to<double>();
}

std::string Fraction::text() const {
    return exact().number.str();
}

bool Fraction::isShort() const {
    return denominator(exact().number) < 10'000'000;
}

Fraction Fraction::complement() const {
    return Fraction(Exact{1 - exact().number});
}

Fraction Fraction::weightedSum(std::span<const Term> terms, std::uint64_t outOf) {
    cpp_int above = 0;
    cpp_int below = 1;
    for (const Term& term : terms) {
        const cpp_rational& part = term.chance.exact().number;
        above = (above * denominator(part)) + (numerator(part) * term.weight * below);
        below *= denominator(part);
    }
    return above.is_zero() ? Fraction()
                           : Fraction(Exact{cpp_rational(above, cpp_int(below * outOf))});
}

Fraction& Fraction::operator+=(const Fraction& other) {
    return *this = weightedSum(std::array{Term{1, *this}, Term{1, other}}, 1);
}

Fraction& Fraction::operator*=(const Fraction& other) {
    return *this = Fraction(Exact{exact().number * other.exact().number});
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    // Boost's own comparison divides, which is several times slower.
    const cpp_rational& left = exact().number;
    const cpp_rational& right = other.exact().number;
    const cpp_int difference =
        (numerator(left) * denominator(right)) - (numerator(right) * denominator(left));
    return difference.sign() <=> 0;
}

}  // namespace vimanam
