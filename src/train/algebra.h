#pragma once

#include "ai/matrix.h"

namespace vimanam::train {

[[nodiscard]] Matrix identity(int size);
/// The height must be a multiple of Matrix::chunk.
[[nodiscard]] Matrix transposed(const Matrix& matrix);
/// The height of `left` must be even.
[[nodiscard]] Matrix product(const Matrix& left, const Matrix& right);
/// Makes each row of length 1, and at right angles to those above it.
void orthonormalise(Matrix& matrix);

/// Of two rows whose width is a multiple of Matrix::chunk.
template <typename L>
[[nodiscard]] float dot(std::span<const float> left, std::span<const float> right) {
    L sums;
    for (std::size_t from = 0; from < left.size(); from += L::count) {
        sums.floats += L(&left[from]).floats * L(&right[from]).floats;
    }
    std::array<float, L::count> lanes;
    sums.copyTo(lanes.data());
    for (int half = L::count / 2; half > 0; half /= 2) {
        for (int lane = 0; lane < half; ++lane) {
            lanes[lane] += lanes[lane + half];
        }
    }
    return lanes[0];
}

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
