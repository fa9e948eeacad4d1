#pragma once

#include <algorithm>
#include <cmath>

#include "ai/evaluator.h"

namespace vimanam {

/// A move and each seat's chance after it.
struct RankedMove {
    Move move;
    Chances chances{};
};

/// The standard deviation of a result that has this chance. An evaluation errs in proportion.
[[nodiscard]] inline float spreadOf(float chance) {
    return std::sqrt(std::max(chance * (1 - chance), 0.0F));
}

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
