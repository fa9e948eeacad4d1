#pragma once

#include <vector>

#include "ai/evaluator.h"
#include "core/match.h"
#include "core/notation.h"

namespace vimanam {

/// The loss of win chance that counts as a real mistake.
inline constexpr double mistakeThreshold = 0.03;
/// Moves that differ by less are too close to matter.
inline constexpr double closeThreshold = 0.01;

struct Advice {
    Move move;
    /// The mover's, after the move.
    double winChance = 0;
};

/// Every legal move, best first, in some milliseconds. Thread-safe. Once cancelled, it soon
/// returns a rougher ranking.
[[nodiscard]] std::vector<Advice> advise(const Rules& rules, const Position& position, Throw thrown,
                                         const CancelFlag* cancel = nullptr);

/// The same by a shorter search, for going through whole games.
[[nodiscard]] std::vector<Advice> adviseQuickly(const Rules& rules, const Position& position,
                                                Throw thrown);

/// The win chance that one of a ranking's moves gives up.
[[nodiscard]] double lossOf(const std::vector<Advice>& ranking, Move move);

/// Whether the throw has two moves that do different things.
[[nodiscard]] bool isRealChoice(const Rules& rules, const Situation& situation);

/// The mover's chance after one legal move, in about a millisecond.
[[nodiscard]] double winChanceAfter(const Rules& rules, const Position& position, Throw thrown,
                                    Move move);

/// One for each seat, in about a millisecond, counting the best use of a throw on the mat.
/// They add up to 1, since a shared win is split, and a seat that is shut out has none. The
/// position may be over, but a resignation is not noticed.
[[nodiscard]] std::vector<double> chancesNow(const Rules& rules, const State& state);
/// The same with an evaluator of the caller's.
[[nodiscard]] std::vector<double> chancesToShow(const Rules& rules, const Evaluator& evaluator,
                                                const State& state);

}  // namespace vimanam
