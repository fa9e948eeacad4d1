#include "train/adam.h"

#include <algorithm>
#include <cmath>

#include "ai/vectors.h"

namespace vimanam::train {

void Adam::step(Matrix& weights, Matrix& gradient, int row, float rate) {
    constexpr float meanMemory = 0.9F;
    constexpr float squareMemory = 0.995F;
    constexpr float leastSpread = 1e-4F;
    // Keeps the averages of an unused weight from sinking into slow subnormal numbers.
    constexpr float tiny = 1e-12F;
    const float fresh = std::max(1 - squareMemory, 1 / static_cast<float>(++steps_[row]));
    const auto update = [values = weights[row], slopes = gradient[row], means = means_[row],
                         squares = squares_[row], fresh, rate]<typename>() {
        for (std::size_t at = 0; at < values.size(); ++at) {
            const float slope = slopes[at] + tiny;
            const float mean = means[at] + ((1 - meanMemory) * (slope - means[at]));
            const float square = squares[at] + (fresh * ((slope * slope) - squares[at]));
            const float direction =
                std::min(std::max(mean / (std::sqrt(square) + leastSpread), -1.0F), 1.0F);
            values[at] -= rate * (direction + (weightDecay * values[at]));
            slopes[at] = 0;
            means[at] = mean;
            squares[at] = square;
        }
    };
    withVectors(widestVectors(), update);
}

}  // namespace vimanam::train
