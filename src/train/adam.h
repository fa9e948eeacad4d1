#pragma once

#include <vector>

#include "ai/matrix.h"

namespace vimanam::train {

/// Adam with weight decay, for a matrix whose rows take their steps separately.
class Adam {
public:
    static constexpr float weightDecay = 0.01F;

    Adam(int height, int width) : means_(height, width), squares_(height, width), steps_(height) {}

    /// Changes that row of `weights`, and clears it in `gradient`.
    void step(Matrix& weights, Matrix& gradient, int row, float rate);

    /// Of the recent gradients.
    [[nodiscard]] Matrix& means() { return means_; }

private:
    Matrix means_;
    Matrix squares_;
    /// By row.
    std::vector<int> steps_;
};

}  // namespace vimanam::train
