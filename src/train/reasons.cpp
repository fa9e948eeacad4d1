#include "train/reasons.h"

#include <algorithm>
#include <tuple>

#include "probability/risk.h"

namespace vimanam::train {
namespace {

/// The position at the seat's next throw if nothing moves, or a finished one if it has none.
Position atTurnOf(const Rules& rules, Position position, Seat seat) {
    while (!position.isOver() && position.mover() != seat) {
        position = rules.afterForfeit(position);
    }
    return position;
}

bool isAtRisk(const Rules& rules, const Position& position, Piece piece) {
    return !riskToPiece(rules, position, piece, Horizon::NextThrow).chance.isZero();
}

/// Whether the mover's piece on `place` has a throw that captures.
bool threatensFrom(const Rules& rules, const Position& position, Place place) {
    if (position.isOver()) {
        return false;
    }
    Events events;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        for (const Move move : rules.moves(position, outcome.thrown)) {
            if (move.from() == place) {
                std::ignore = rules.after(position, outcome.thrown, move, &events);
            }
        }
    }
    return happened(events, Event::Kind::Captured);
}

}  // namespace

std::vector<Reason> reasonsFor(const Rules& rules, const Position& position, Throw thrown,
                               Move move) {
    const Seat mover = position.mover();
    Events events;
    const Position next = rules.after(position, thrown, move, &events);
    std::vector<Reason> reasons;
    const auto note = [&reasons](Reason reason, bool holds) {
        if (holds) {
            reasons.push_back(reason);
        }
    };
    note(Reason::Wins, next.isOver() && rules.standings(next).seats[mover].won);
    if (move.isPass()) {
        reasons.push_back(Reason::Passes);
        return reasons;
    }
    note(Reason::Captures, happened(events, Event::Kind::Captured));
    note(Reason::OpensGate, !position.isGateOpen(mover) && next.isGateOpen(mover));
    note(Reason::BearsOff, move.to().isOff());
    note(Reason::Enters, move.from().isHome());
    if (move.to().isOnRoute() && !next.isOver()) {
        const Board& board = rules.board();
        const std::span<const Place> pieces = next.pieces(mover);
        const auto landed = std::find(pieces.begin(), pieces.end(), move.to()) - pieces.begin();
        const int piece = rules.traits().piecesAreAlike() ? static_cast<int>(landed) : move.piece();
        note(Reason::EscapesThreat, isAtRisk(rules, position, {mover, move.piece()}) &&
                                        !isAtRisk(rules, next, {mover, piece}));
        note(Reason::ReachesSafety,
             !move.from().isHome() && board.squareAt(mover, move.to().step()).safe);
        note(Reason::FormsPair, rules.stateOf(next, {mover, piece}) == PieceState::Guarded);

        const Position ownTurn = atTurnOf(rules, next, mover);
        const MoveList choices = rules.moves(position, thrown);
        note(Reason::Threatens, threatensFrom(rules, ownTurn, move.to()));
        note(Reason::KeepsThreat, std::any_of(choices.begin(), choices.end(), [&](Move other) {
                 return !other.isPass() && other.from() != move.from() &&
                        other.from() != move.to() && threatensFrom(rules, ownTurn, other.from());
             }));
    }
    // Like pieces only go forward, even when they go round again to a lower step.
    const bool forward = rules.traits().piecesAreAlike() || move.from() < move.to();
    note(forward ? Reason::Advances : Reason::Retreats, reasons.empty());
    return reasons;
}

}  // namespace vimanam::train
