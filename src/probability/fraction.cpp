#include "probability/fraction.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace vimanam {

Fraction::Fraction(std::uint64_t ways, std::uint64_t outOf) : numerator_(ways) {
    if (outOf == 0 || outOf > Natural::largestFactor) {
        throw std::invalid_argument("the denominator is out of range");
    }
    if (outOf > 1) {
        denominator_[outOf] = 1;
    }
}

double Fraction::value() const {
    return numerator_.over(denominator());
}

std::string Fraction::text() const {
    const auto [above, below] = lowestTerms();
    return below == Natural(1) ? above.text() : above.text() + '/' + below.text();
}

bool Fraction::isShort() const {
    return lowestTerms().second < Natural(10'000'000);
}

Fraction Fraction::complement() const {
    Fraction rest = *this;
    rest.numerator_ = denominator();
    rest.numerator_ -= numerator_;
    return rest;
}

Fraction& Fraction::operator+=(const Fraction& other) {
    Natural sum = numeratorBeside(other);
    sum += other.numeratorBeside(*this);
    numerator_ = std::move(sum);
    for (const auto& [factor, power] : other.denominator_) {
        denominator_[factor] = std::max(denominator_[factor], power);
    }
    return *this;
}

Fraction& Fraction::operator*=(const Fraction& other) {
    numerator_ = numerator_ * other.numerator_;
    for (const auto& [factor, power] : other.denominator_) {
        denominator_[factor] += power;
    }
    return *this;
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    return numeratorBeside(other) <=> other.numeratorBeside(*this);
}

Natural Fraction::numeratorBeside(const Fraction& other) const {
    Natural scaled = numerator_;
    for (const auto& [factor, power] : other.denominator_) {
        const auto own = denominator_.find(factor);
        for (int have = own == denominator_.end() ? 0 : own->second; have < power; ++have) {
            scaled *= factor;
        }
    }
    return scaled;
}

Natural Fraction::denominator() const {
    return Fraction(1, 1).numeratorBeside(*this);
}

std::pair<Natural, Natural> Fraction::lowestTerms() const {
    Natural above = numerator_;
    Natural below(1);
    for (const auto& [factor, power] : denominator_) {
        for (int each = 0; each < power; ++each) {
            const std::uint64_t common = std::gcd(Natural(above).divideBy(factor), factor);
            above.divideBy(common);
            below *= factor / common;
        }
    }
    return {above, below};
}

}  // namespace vimanam
