#pragma once

#include "ai/evaluator.h"

namespace vimanam {

/// A move and each seat's chance after it.
struct RankedMove {
    Move move;
    Chances chances{};
};

/// Whether the moves differ at most in which of the pieces on one step goes.
[[nodiscard]] constexpr bool doTheSame(Move one, Move other) {
    return one.from() == other.from() && one.to() == other.to();
}

/// Whether the mover has an earlier move that does the same.
[[nodiscard]] bool repeatsEarlierMove(const MoveList& moves, int index);

/// The move that the evaluator likes best for the mover, without looking ahead.
[[nodiscard]] RankedMove bestAtAGlance(const Rules& rules, const Evaluator& evaluator,
                                       const Position& position, Throw thrown);

/// One throw, weighed against all that might have come instead.
struct Prospects {
    /// For the throw that came.
    RankedMove best;
    /// Over all throws, each played as well as a glance can tell.
    Chances average{};

    /// What the throw gave the seat. Its mean is exactly 0, however poor the evaluator.
    [[nodiscard]] double luck(Seat seat) const { return best.chances[seat] - average[seat]; }
};

[[nodiscard]] Prospects prospectsOf(const Rules& rules, const Evaluator& evaluator,
                                    const Position& position, Throw thrown);

}  // namespace vimanam
