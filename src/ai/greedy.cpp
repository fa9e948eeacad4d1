#include "ai/greedy.h"

#include <optional>

namespace vimanam {
namespace {

/// What a move does, in the order in which greed cares.
struct Appeal {
    int pointsTaken = 0;
    int setback = 0;
    bool passes = false;
    bool enters = false;
    bool bearsOff = false;
    Place safeLanding;
    Place from;

    auto operator<=>(const Appeal&) const = default;
};

Appeal appealOf(const Rules& rules, const Position& position, Throw thrown, Move move) {
    const Seat mover = position.mover();
    const Board& board = rules.board();
    const bool safe = move.to().isOnRoute() && board.squareAt(mover, move.to().step()).safe;
    Appeal appeal{.passes = move.isPass(),
                  .enters = move.from().isHome(),
                  .bearsOff = move.to().isOff(),
                  .safeLanding = safe ? move.to() : Place::home(),
                  .from = move.from()};
    Events events;
    const Position next = rules.after(position, thrown, move, &events);
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Captured) {
            appeal.setback += event.from.step() - (event.to.isTaken() ? 0 : event.to.step());
        }
    }
    if (appeal.setback > 0) {
        appeal.pointsTaken = rules.standings(next).seats[mover].points -
                             rules.standings(position).seats[mover].points;
    }
    return appeal;
}

}  // namespace

Move greedyMove(const Rules& rules, const Position& position, Throw thrown) {
    const MoveList moves = rules.moves(position, thrown);
    if (moves.size() == 1) {
        return moves[0];
    }
    Move best;
    std::optional<Appeal> strongest;
    for (const Move move : moves) {
        if (const Appeal appeal = appealOf(rules, position, thrown, move); appeal > strongest) {
            best = move;
            strongest = appeal;
        }
    }
    return best;
}

}  // namespace vimanam
