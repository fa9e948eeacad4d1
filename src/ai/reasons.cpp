#include "ai/reasons.h"

#include <algorithm>
#include <tuple>

namespace vimanam {
namespace {

/// The position at the seat's next throw if nothing moves, or a finished one if it has none.
Position atTurnOf(const Rules& rules, Position position, Seat seat) {
    while (!position.isOver() && position.mover() != seat) {
        position = rules.afterForfeit(position);
    }
    return position;
}

/// The chance that the mover's throw allows a move and a capture that `counts`.
template <typename Counts>
double captureChance(const Rules& rules, const Position& position, Counts counts) {
    if (position.isOver()) {
        return 0;
    }
    double chance = 0;
    Events events;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        const MoveList moves = rules.moves(position, outcome.thrown);
        const bool captures = std::any_of(moves.begin(), moves.end(), [&](Move move) {
            events.clear();
            std::ignore = rules.after(position, outcome.thrown, move, &events);
            return std::any_of(events.begin(), events.end(), [&](const Event& event) {
                return event.kind == Event::Kind::Captured && counts(move, event);
            });
        });
        chance += captures ? outcome.chance : 0;
    }
    return chance;
}

/// Of the piece of `seat` that has the number `piece` or, among like pieces, stands on `place`.
double riskAt(const Rules& rules, const Position& position, Seat seat, int piece, Place place) {
    const auto isPrey = [&](Move /*move*/, const Event& capture) {
        return capture.piece.seat == seat && capture.from == place &&
               (rules.traits().piecesAreAlike() || capture.piece.index == piece);
    };
    double spared = 1;
    for (Seat other = position.seatAfter(seat); other != seat; other = position.seatAfter(other)) {
        spared *= 1 - captureChance(rules, atTurnOf(rules, position, other), isPrey);
    }
    return 1 - spared;
}

/// Whether the mover's piece on `place` has a throw that captures.
bool threatensFrom(const Rules& rules, const Position& position, Place place) {
    return captureChance(rules, position, [place](Move move, const Event& /*capture*/) {
               return move.from() == place;
           }) > 0;
}

}  // namespace

double riskAfter(const Rules& rules, const Position& position, Throw thrown, Move move) {
    return move.isPass() ? 0
                         : riskAt(rules, rules.after(position, thrown, move), position.mover(),
                                  move.piece(), move.to());
}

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
        const Position stayed = rules.afterForfeit(position);
        note(Reason::EscapesThreat, riskAt(rules, stayed, mover, move.piece(), move.from()) > 0 &&
                                        riskAt(rules, next, mover, piece, move.to()) == 0);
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

}  // namespace vimanam
