#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "core/capacity.h"
#include "core/position.h"

namespace vimanam {

/// What the mover does with a throw: one piece goes from one place to another, or none does.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(int piece, Place from, Place to)
        : piece_(static_cast<std::uint8_t>(piece)), from_(from), to_(to) {}
    static constexpr Move pass() { return {}; }

    [[nodiscard]] constexpr bool isPass() const { return from_ == to_; }
    /// An index into the mover's pieces: the last one, where like pieces stand together.
    [[nodiscard]] constexpr int piece() const { return piece_; }
    [[nodiscard]] constexpr Place from() const { return from_; }
    [[nodiscard]] constexpr Place to() const { return to_; }

    constexpr bool operator==(const Move&) const = default;

private:
    std::uint8_t piece_ = 0;
    Place from_;
    Place to_;
};

/// The moves for one throw, without allocation.
class MoveList {
public:
    void add(Move move) {
        assert(size_ < maxMoves);
        moves_[size_++] = move;
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Move operator[](int index) const {
        assert(index >= 0 && index < size_);
        return moves_[index];
    }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
    [[nodiscard]] bool contains(Move move) const {
        return std::find(begin(), end(), move) != end();
    }
    [[nodiscard]] bool isOnlyPass() const { return size_ == 1 && moves_[0].isPass(); }

private:
    std::array<Move, maxMoves> moves_{};
    std::uint8_t size_ = 0;
};

}  // namespace vimanam
