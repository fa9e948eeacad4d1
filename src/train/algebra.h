#pragma once

#include "ai/matrix.h"

namespace vimanam::train {

[[nodiscard]] Matrix identity(int size);
/// Leaves out the rows after the last multiple of Matrix::chunk.
[[nodiscard]] Matrix transposed(const Matrix& matrix);
/// The height of `left` must be even.
[[nodiscard]] Matrix product(const Matrix& left, const Matrix& right);
/// Makes each row of length 1, and at right angles to those above it.
void orthonormalise(Matrix& matrix);

/// Adds `factor` times `row` to `sum`.
template <typename L>
void addScaled(std::span<float> sum, std::span<const float> row, float factor) {
    for (std::size_t from = 0; from < sum.size(); from += Matrix::chunk) {
        for (std::size_t lane = 0; lane < Matrix::chunk; lane += L::count) {
            L lanes(&sum[from + lane]);
            lanes.add(factor, &row[from + lane]);
            lanes.copyTo(&sum[from + lane]);
        }
    }
}

}  // namespace vimanam::train
