#pragma once

#include <bitset>

#include "probability/detail/capture_search.h"

namespace vimanam::detail {

/// Tells the capture search, without playing every move, which moves capture the victim and when
/// none can any more. It holds for one turn of the mover's, in which the victim stands still.
class CaptureDetector {
public:
    /// The rules must outlive it.
    CaptureDetector(const Rules& rules, const Position& position, const Victim& victim);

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
    Victim victim_;
    Place place_;
    Places onItsSquare_;
    /// The furthest of the mover's steps on which there is something to capture.
    std::optional<int> furthestStep_;
};

}  // namespace vimanam::detail
