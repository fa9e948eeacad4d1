#pragma once

#include <functional>
#include <span>
#include <vector>

#include "train/tile.h"

namespace vimanam::train {

/// The part of a table that outlasts its tiles: the chances of some sides, on their own throw,
/// against some others. They begin even.
class Excerpt {
public:
    using Filter = std::function<bool(int side)>;

    /// The sides must outlive it.
    Excerpt(const SideTable& sides, const Filter& isRow, const Filter& isColumn);

    [[nodiscard]] const float* rowOf(int own) const { return &chances_[rows_[own] * width_]; }
    [[nodiscard]] int columnOf(int other) const { return columns_[other]; }
    [[nodiscard]] float at(int own, int other) const { return rowOf(own)[columnOf(other)]; }
    [[nodiscard]] std::span<float> all() { return chances_; }
    [[nodiscard]] std::span<const float> all() const { return chances_; }

    /// Takes its part of a tile, and returns the largest change.
    float update(int ownRank, int otherRank, Tile& tile);

private:
    static constexpr int absent = -1;

    const SideTable& sides_;
    /// By side.
    std::vector<int> rows_;
    std::vector<int> columns_;
    /// For each rank, the columns of its tiles that are kept.
    std::vector<std::vector<int>> kept_;
    std::size_t width_ = 0;
    std::vector<float> chances_;
};

}  // namespace vimanam::train
