#pragma once

#include <algorithm>
#include <cmath>

namespace vimanam {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% interval for a share that was seen in this many trials, at least one.
[[nodiscard]] inline Interval wilsonInterval(double share, double trials) {
    constexpr double z = 1.959963984540054;
    const double centre = ((trials * share) + (z * z / 2)) / (trials + (z * z));
    const double reach =
        z * std::sqrt((trials * share * (1 - share)) + (z * z / 4)) / (trials + (z * z));
    return {std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

}  // namespace vimanam
