#include "probability/detail/capture_detector.h"

#include <algorithm>

namespace vimanam::detail {

CaptureDetector::CaptureDetector(const Rules& rules, const Position& position, const Victim& victim)
    : rules_(rules), victim_(victim), place_(position.at({victim.seat, victim.index.value_or(0)})) {
    for (int index = 0; index < position.piecesPerSeat(); ++index) {
        if (victim.index.value_or(index) == index &&
            position.at({victim.seat, index}).isOnRoute()) {
            aimAt(position, {victim.seat, index});
        }
    }
}

void CaptureDetector::aimAt(const Position& position, Piece piece) {
    const Board& board = rules_.board();
    const SquareId square = board.routes[piece.seat].squareAt(position.at(piece).step());
    const PieceState state = rules_.stateOf(position, piece);
    const bool isOpen = state == PieceState::Hunted ||
                        (state == PieceState::Ordinary && !board.squares[square].safe);
    const Route& route = board.routes[position.mover()];
    for (int step = route.firstStep; step <= route.lastStep(); ++step) {
        if (isOpen && route.squareAt(step) == square) {
            onItsSquare_.set(Place::onStep(step).code());
            furthestStep_ = std::max(furthestStep_.value_or(step), step);
        }
    }
}

bool CaptureDetector::confirm(const Position& position, Throw thrown, Move move) const {
    const Position next = rules_.after(position, thrown, move);
    const std::span<const Place> before = position.pieces(victim_.seat);
    const std::span<const Place> after = next.pieces(victim_.seat);
    if (!victim_.index) {
        return !std::equal(before.begin(), before.end(), after.begin());
    }
    // Like pieces change their numbers when one is captured, and all on a square go together.
    return rules_.traits().piecesAreAlike()
               ? std::find(after.begin(), after.end(), place_) == after.end()
               : after[*victim_.index] != place_;
}

bool CaptureDetector::isInReach(const Position& position) const {
    if (!furthestStep_) {
        return false;
    }
    const Seat mover = position.mover();
    if (rules_.board().routes[mover].loopsAtGate && !position.isGateOpen(mover)) {
        return true;
    }
    const std::span<const Place> pieces = position.pieces(mover);
    const Place goal = Place::onStep(*furthestStep_);
    return std::any_of(pieces.begin(), pieces.end(), [goal](Place place) { return place < goal; });
}

}  // namespace vimanam::detail
