#include "train/tile.h"

#include <algorithm>
#include <cstring>

#include "ai/vectors.h"

namespace vimanam::train {
namespace {

constexpr int block = Tile::block;

/// No wider than a block.
Vectors blockVectors() {
    return std::min(widestVectors(), Vectors::Avx2);
}

/// Leaves two rows, such that the side's chance is `moving` plus `passing` times its chance while
/// it waits.
template <typename Floats>
void weigh(std::span<const Tile::Choice> choices, int width, float* moving, float* passing) {
    constexpr int lanes = sizeof(Floats) / sizeof(float);
    for (int column = 0; column < width; column += lanes) {
        const Floats zero{};
        Floats gained{};
        Floats passesAgain{};
        Floats passesOn{};
        for (const Tile::Choice& choice : choices) {
            Floats best = zero + Tile::barred;
            for (int move = 0; move < mostSolvedCoins && choice.rows[0] != nullptr; ++move) {
                Floats after;
                std::memcpy(&after, choice.rows[move] + column, sizeof(Floats));
                best = best > after ? best : after;
            }
            // Rounding may leave a chance a little below 0, but never this far.
            const Floats passes = best < Tile::barred / 2 ? zero + choice.chance : zero;
            gained += (choice.chance - passes) * best;
            if (choice.again) {
                passesAgain += passes;
            } else {
                passesOn += passes;
            }
        }
        const Floats throws = 1 / (1 - passesAgain);
        gained *= throws;
        passesOn *= throws;
        std::memcpy(moving + column, &gained, sizeof(Floats));
        std::memcpy(passing + column, &passesOn, sizeof(Floats));
    }
}

using Square = std::array<float, block * block>;

Square squareAt(const float* corner, int stride) {
    Square square;
    for (int row = 0; row < block; ++row) {
        std::memcpy(&square[row * block], corner + (row * stride), block * sizeof(float));
    }
    return square;
}

void put(const Square& square, float* corner, int stride) {
    for (int row = 0; row < block; ++row) {
        std::memcpy(corner + (row * stride), &square[row * block], block * sizeof(float));
    }
}

Square transposed(const Square& square) {
    Square result;
    for (int row = 0; row < block; ++row) {
        for (int column = 0; column < block; ++column) {
            result[(row * block) + column] = square[(column * block) + row];
        }
    }
    return result;
}

Square complement(Square square) {
    for (float& chance : square) {
        chance = 1 - chance;
    }
    return square;
}

}  // namespace

Tile::Tile(int rows, int columns)
    : height_(padded(rows)),
      width_(padded(columns)),
      blocks_(new Block[2 * height_ * width_ / block]) {
    std::fill(throwing(rows), throwing(height_), 0.0F);
}

void Tile::weighMoves(int row, std::span<const Choice> choices) {
    withVectors(blockVectors(), [&]<typename L>() {
        weigh<typename L::Floats>(choices, width_, throwing(row), waiting(row));
    });
}

void Tile::settle(Tile& tile, Tile& mirror, int part, int parts) {
    const int stride = 2 * tile.width_;
    const int mirrorStride = 2 * mirror.width_;
    const auto settleSquare = [&](int row, int column) {
        Square own = squareAt(tile.throwing(row) + column, stride);
        const Square ownPasses = squareAt(tile.waiting(row) + column, stride);
        Square other = transposed(squareAt(mirror.throwing(column) + row, mirrorStride));
        const Square otherPasses = transposed(squareAt(mirror.waiting(column) + row, mirrorStride));
        // With x and y the chances of each on its own throw, x = own + ownPasses (1 - y), and
        // likewise y. If neither can ever move, it is called even.
        for (std::size_t at = 0; at < own.size(); ++at) {
            constexpr float deadlock = 1e-6F;
            const float determinant = 1 - (ownPasses[at] * otherPasses[at]);
            const float sum = own[at] + (ownPasses[at] * (1 - other[at] - otherPasses[at]));
            own[at] = determinant < deadlock ? 0.5F : sum / determinant;
            other[at] += otherPasses[at] * (1 - own[at]);
        }
        put(own, tile.throwing(row) + column, stride);
        put(complement(other), tile.waiting(row) + column, stride);
        put(transposed(other), mirror.throwing(column) + row, mirrorStride);
        put(complement(transposed(own)), mirror.waiting(column) + row, mirrorStride);
    };
    const int squares = tile.height_ / block;
    withVectors(blockVectors(), [&]<typename>() {
        for (int square = squares * part / parts; square < squares * (part + 1) / parts; ++square) {
            const int row = square * block;
            for (int column = &tile == &mirror ? row : 0; column < tile.width_; column += block) {
                settleSquare(row, column);
            }
        }
    });
}

}  // namespace vimanam::train
