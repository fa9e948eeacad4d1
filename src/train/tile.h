#pragma once

#include <array>
#include <memory>
#include <span>

#include "train/side_table.h"

namespace vimanam::train {

/// The win chances of each side of one rank (a row) against each side of another (a column), both
/// on its own throw and while it waits for the other's.
class Tile {
public:
    /// Stands for the chance after a move that is barred.
    static constexpr float barred = -1;
    /// Rows and columns are padded to a multiple of this.
    static constexpr int block = 8;

    /// One throw of a row's side.
    struct Choice {
        float chance = 0;
        bool again = false;
        /// For each move, the row of chances that it leads to. Moves may repeat. Null for none.
        std::array<const float*, mostSolvedCoins> rows{};
    };

    [[nodiscard]] static int padded(int count) { return (count + block - 1) / block * block; }

    Tile(int rows, int columns);

    [[nodiscard]] float* throwing(int row) { return floats() + (2 * row * width_); }
    [[nodiscard]] float* waiting(int row) { return throwing(row) + width_; }

    /// The first half of the work: takes the best move for each throw. The row's chances wait for
    /// settle(), because a side that passes depends on the other's throw.
    void weighMoves(int row, std::span<const Choice> choices);
    /// The second half, for a tile and the one that has its rows and columns exchanged, which may
    /// be itself. The `parts` of it may run at once.
    static void settle(Tile& tile, Tile& mirror, int part, int parts);

private:
    struct alignas(sizeof(float) * block) Block : std::array<float, block> {};

    [[nodiscard]] float* floats() { return reinterpret_cast<float*>(blocks_.get()); }

    int height_;
    int width_;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would clear what is about to be written
    std::unique_ptr<Block[]> blocks_;
};

}  // namespace vimanam::train
