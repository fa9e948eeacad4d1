#include "train/algebra.h"

#include <algorithm>
#include <cmath>

#include "ai/vectors.h"

namespace vimanam::train {
namespace {

/// Adds in the same order however wide the vectors are.
float dot(std::span<const float> left, std::span<const float> right) {
    std::array<float, Matrix::chunk> sums{};
    for (std::size_t from = 0; from < left.size(); from += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += left[from + lane] * right[from + lane];
        }
    }
    for (std::size_t half = sums.size() / 2; half > 0; half /= 2) {
        for (std::size_t lane = 0; lane < half; ++lane) {
            sums[lane] += sums[lane + half];
        }
    }
    return sums[0];
}

}  // namespace

Matrix identity(int size) {
    Matrix result(size, size);
    for (int row = 0; row < size; ++row) {
        result[row][row] = 1;
    }
    return result;
}

Matrix transposed(const Matrix& matrix) {
    Matrix result(matrix.width(), matrix.height() / Matrix::chunk * Matrix::chunk);
    for (int first = 0; first < result.width(); first += Matrix::chunk) {
        for (int column = 0; column < matrix.width(); ++column) {
            for (int row = first; row < first + Matrix::chunk; ++row) {
                result[column][row] = matrix[row][column];
            }
        }
    }
    return result;
}

Matrix product(const Matrix& left, const Matrix& right) {
    assert(left.width() == right.height() && left.height() % 2 == 0);
    Matrix result(left.height(), right.width());
    withVectors(widestVectors(), [&]<typename L>() {
        constexpr int abreast = Matrix::chunk / L::count;
        for (int from = 0; from < right.width(); from += Matrix::chunk) {
            for (int row = 0; row < left.height(); row += 2) {
                std::array<L, abreast> upper;
                std::array<L, abreast> lower;
                for (int inner = 0; inner < left.width(); ++inner) {
                    const float* const terms = &right[inner][from];
                    for (int sum = 0; sum < abreast; ++sum) {
                        upper[sum].add(left[row][inner], terms + (sum * L::count));
                        lower[sum].add(left[row + 1][inner], terms + (sum * L::count));
                    }
                }
                for (int sum = 0; sum < abreast; ++sum) {
                    upper[sum].copyTo(&result[row][from + (sum * L::count)]);
                    lower[sum].copyTo(&result[row + 1][from + (sum * L::count)]);
                }
            }
        }
    });
    return result;
}

void orthonormalise(Matrix& matrix) {
    withVectors(widestVectors(), [&]<typename L>() {
        for (int row = 0; row < matrix.height(); ++row) {
            // The second time removes what rounding left over from the first.
            for (int time = 0; time < 2; ++time) {
                for (int above = 0; above < row; ++above) {
                    addScaled<L>(matrix[row], matrix[above], -dot(matrix[row], matrix[above]));
                }
                const float length = std::sqrt(dot(matrix[row], matrix[row]));
                for (float& value : matrix[row]) {
                    value /= std::max(length, 1e-15F);
                }
            }
        }
    });
}

}  // namespace vimanam::train
