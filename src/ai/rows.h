#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "ai/matrix.h"

// Sums of a few rows of a matrix, which is most of the work of a network. `inputs` is a range of
// Input, and `L` a kind of Lanes. Every kind adds in the same order, and so gives the same bits.
namespace vimanam {

/// Calls `work(from, vectors)` for strips of columns, each as wide as there are registers for.
/// `vectors` is an integer sequence: folds over it stay in registers, where loops would not.
template <typename L, int Vectors = 8, typename Work>
void inStrips(int width, const Work& work, int from = 0) {
    for (; from + (Vectors * L::count) <= width; from += Vectors * L::count) {
        work(from, std::make_integer_sequence<int, Vectors>());
    }
    if constexpr (Vectors * L::count > Matrix::chunk) {
        inStrips<L, Vectors / 2>(width, work, from);
    }
}

/// Fills `sum` with the sum of each input's row times its value.
template <typename L, typename Inputs>
void sumRows(const Matrix& matrix, const Inputs& inputs, float* sum) {
    const std::ptrdiff_t width = matrix.width();
    inStrips<L>(matrix.width(), [&]<int... Each>(int from, std::integer_sequence<int, Each...>) {
        std::array<L, sizeof...(Each)> sums{(static_cast<void>(Each), L())...};
        const float* const columns = matrix.all().data() + from;
        for (const auto [index, value] : inputs) {
            const float* const row = columns + (index * width);
            (sums[Each].add(value, row + (Each * L::count)), ...);
        }
        (sums[Each].copyTo(sum + from + (Each * L::count)), ...);
    });
}

/// Adds `terms` times each input's value to its row.
template <typename L, typename Inputs>
void addToRows(Matrix& matrix, const Inputs& inputs, const float* terms) {
    const std::ptrdiff_t width = matrix.width();
    inStrips<L>(matrix.width(), [&]<int... Each>(int from, std::integer_sequence<int, Each...>) {
        const std::array<L, sizeof...(Each)> held{L(terms + from + (Each * L::count))...};
        float* const columns = matrix.all().data() + from;
        for (const auto [index, value] : inputs) {
            float* const row = columns + (index * width);
            (held[Each].addTo(row + (Each * L::count), value), ...);
        }
    });
}

}  // namespace vimanam
