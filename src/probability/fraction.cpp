#include "probability/fraction.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <stdexcept>
#include <utility>

namespace vimanam {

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

Fraction& Fraction::operator+=(const Fraction& other) {
    return *this = isZero() ? other : Fraction(Exact{exact().number + other.exact().number});
}

Fraction& Fraction::operator*=(const Fraction& other) {
    return *this = Fraction(Exact{exact().number * other.exact().number});
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    return exact().number.compare(other.exact().number) <=> 0;
}

}  // namespace vimanam
