#include "app/play/move_kind.h"

#include <tuple>

namespace vimanam {
namespace {

/// For a move from one step to another that captures nothing.
MoveKind kindOfWalk(const Rules& rules, Seat seat, Move move, bool endsGuarded) {
    const Route& route = rules.board().routes[seat];
    const int from = move.from().step();
    const int to = move.to().step();
    if (to == route.turningStep) {
        return MoveKind::ReachTurn;
    }
    if (to < from) {
        return route.loopsAtGate ? MoveKind::GoRound : MoveKind::Retreat;
    }
    if (route.gateStep && from < *route.gateStep && to >= *route.gateStep) {
        return MoveKind::PassGate;
    }
    if (rules.board().squareAt(seat, to).safe) {
        return MoveKind::ReachSafety;
    }
    if (endsGuarded) {
        return MoveKind::FormPair;
    }
    if (route.turningStep && to > *route.turningStep) {
        return MoveKind::Return;
    }
    return rules.board().squareAt(seat, from).safe ? MoveKind::LeaveSafety : MoveKind::Advance;
}

}  // namespace

MoveKind kindOf(const Rules& rules, const Position& position, Throw thrown, Move move) {
    if (move.isPass()) {
        return MoveKind::Pass;
    }
    Events events;
    std::ignore = rules.after(position, thrown, move, &events);
    if (happened(events, Event::Kind::Captured)) {
        return MoveKind::Capture;
    }
    if (move.to().isOff()) {
        return MoveKind::BearOff;
    }
    if (move.from().isHome()) {
        return MoveKind::Enter;
    }
    const Piece piece{position.mover(), move.piece()};
    Position moved = position;
    moved.put(piece, move.to());
    return kindOfWalk(rules, piece.seat, move, rules.stateOf(moved, piece) == PieceState::Guarded);
}

}  // namespace vimanam
