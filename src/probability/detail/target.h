#pragma once

#include <bitset>

#include "probability/detail/hunt.h"

namespace vimanam::detail {

/// The quarry as the mover sees it for one turn, in which it stands still.
class Target {
public:
    /// The rules must outlive it.
    Target(const Rules& rules, const Position& position, const Quarry& quarry);

    [[nodiscard]] bool isCapturedBy(const Position& position, Throw thrown, Move move) const {
        return onItsSquare_[move.to().code()] && !move.isPass() && confirm(position, thrown, move);
    }
    /// False only if no run of extra throws can bring a piece of the mover's to capture it.
    [[nodiscard]] bool isInReach(const Position& position) const;

private:
    /// Indexed by the code of one of the mover's places.
    using Places = std::bitset<256>;

    void aimAt(const Position& position, Piece piece);
    [[nodiscard]] bool confirm(const Position& position, Throw thrown, Move move) const;

    const Rules& rules_;
    Quarry quarry_;
    Place place_;
    Places onItsSquare_;
    /// The furthest of the mover's steps on which there is something to capture.
    std::optional<int> furthestStep_;
};

}  // namespace vimanam::detail
