#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace vimanam::train {

/// The mean of independent measurements.
class Average {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] double mean() const { return count_ == 0 ? 0 : sum_ / size(); }
    /// Half the width of the 95% interval of the mean, by the normal approximation.
    [[nodiscard]] double margin() const {
        const double spread = std::max(squares_ - (sum_ * mean()), 0.0);
        return count_ < 2 ? INFINITY : 1.96 * std::sqrt(spread / (size() * (size() - 1)));
    }

private:
    [[nodiscard]] double size() const { return static_cast<double>(count_); }

    std::int64_t count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace vimanam::train
