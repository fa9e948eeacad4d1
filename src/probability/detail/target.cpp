#include "probability/detail/target.h"

#include <algorithm>

namespace vimanam::detail {

Target::Target(const Rules& rules, const Position& position, const Quarry& quarry)
    : rules_(rules), quarry_(quarry), place_(position.at({quarry.seat, quarry.index.value_or(0)})) {
    for (int index = 0; index < position.piecesPerSeat(); ++index) {
        if (quarry.index.value_or(index) == index &&
            position.at({quarry.seat, index}).isOnRoute()) {
            aimAt(position, {quarry.seat, index});
        }
    }
}

void Target::aimAt(const Position& position, Piece piece) {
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

bool Target::confirm(const Position& position, Throw thrown, Move move) const {
    const Position next = rules_.after(position, thrown, move);
    const std::span<const Place> before = position.pieces(quarry_.seat);
    const std::span<const Place> after = next.pieces(quarry_.seat);
    if (!quarry_.index) {
        return !std::equal(before.begin(), before.end(), after.begin());
    }
    // Like pieces change their numbers when one is captured, and all on a square go together.
    return rules_.traits().piecesAreAlike()
               ? std::find(after.begin(), after.end(), place_) == after.end()
               : after[*quarry_.index] != place_;
}

bool Target::isInReach(const Position& position) const {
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
