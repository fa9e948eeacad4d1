#include "probability/natural.h"

#include <algorithm>
#include <cmath>

namespace vimanam {
namespace {

constexpr std::uint32_t limbBase = 1'000'000;
constexpr std::size_t limbDigits = 6;

/// The number divided by the weight of its highest limb.
double leadingPart(const std::vector<std::uint32_t>& limbs) {
    double part = 0;
    for (const std::uint32_t limb : limbs) {
        part = (part / limbBase) + limb;
    }
    return part;
}

}  // namespace

Natural::Natural(std::uint64_t value) {
    append(value);
}

void Natural::append(std::uint64_t carry) {
    for (; carry > 0; carry /= limbBase) {
        limbs_.push_back(static_cast<std::uint32_t>(carry % limbBase));
    }
}

void Natural::trim() {
    while (!limbs_.empty() && limbs_.back() == 0) {
        limbs_.pop_back();
    }
}

Natural& Natural::operator+=(const Natural& other) {
    limbs_.resize(std::max(limbs_.size(), other.limbs_.size()));
    std::uint32_t carry = 0;
    for (std::size_t at = 0; at < limbs_.size(); ++at) {
        carry += limbs_[at] + (at < other.limbs_.size() ? other.limbs_[at] : 0);
        limbs_[at] = carry % limbBase;
        carry /= limbBase;
    }
    append(carry);
    return *this;
}

Natural& Natural::operator-=(const Natural& other) {
    std::uint32_t borrow = 0;
    for (std::size_t at = 0; at < limbs_.size(); ++at) {
        const std::uint32_t taken = borrow + (at < other.limbs_.size() ? other.limbs_[at] : 0);
        borrow = limbs_[at] < taken ? 1 : 0;
        limbs_[at] = limbs_[at] + (borrow * limbBase) - taken;
    }
    trim();
    return *this;
}

Natural& Natural::operator*=(std::uint64_t factor) {
    std::uint64_t carry = 0;
    for (std::uint32_t& limb : limbs_) {
        carry += limb * factor;
        limb = static_cast<std::uint32_t>(carry % limbBase);
        carry /= limbBase;
    }
    append(carry);
    trim();
    return *this;
}

Natural Natural::operator*(const Natural& other) const {
    Natural product;
    for (std::size_t at = other.limbs_.size(); at-- > 0;) {
        Natural part = *this;
        part *= other.limbs_[at];
        product *= limbBase;
        product += part;
    }
    return product;
}

std::uint64_t Natural::divideBy(std::uint64_t divisor) {
    std::uint64_t remainder = 0;
    for (std::size_t at = limbs_.size(); at-- > 0;) {
        remainder = (remainder * limbBase) + limbs_[at];
        limbs_[at] = static_cast<std::uint32_t>(remainder / divisor);
        remainder %= divisor;
    }
    trim();
    return remainder;
}

double Natural::over(const Natural& divisor) const {
    if (isZero()) {
        return 0;
    }
    const auto shift = static_cast<double>(std::ssize(limbs_) - std::ssize(divisor.limbs_));
    return leadingPart(limbs_) / leadingPart(divisor.limbs_) * std::pow(limbBase, shift);
}

std::string Natural::text() const {
    std::string digits;
    for (std::size_t at = limbs_.size(); at-- > 0;) {
        const std::string limb = std::to_string(limbs_[at]);
        digits.append(digits.empty() ? 0 : limbDigits - limb.size(), '0').append(limb);
    }
    return digits.empty() ? "0" : digits;
}

std::strong_ordering Natural::operator<=>(const Natural& other) const {
    if (limbs_.size() != other.limbs_.size()) {
        return limbs_.size() <=> other.limbs_.size();
    }
    const auto [own, others] = std::mismatch(limbs_.rbegin(), limbs_.rend(), other.limbs_.rbegin());
    return own == limbs_.rend() ? std::strong_ordering::equal : *own <=> *others;
}

}  // namespace vimanam
