#pragma once

#include <vector>

#include "ai/evaluator.h"
#include "ai/prospects.h"

// Searches that look further and further ahead until their budget is spent. A budget counts
// positions, not time, so that play repeats on any machine. It is for two seats of six pieces;
// a larger game, whose positions cost more to judge, gets fewer.
namespace vimanam {

/// Every legal move, the mover's best first, each searched equally far.
[[nodiscard]] std::vector<RankedMove> rankMoves(const Rules& rules, const Evaluator& evaluator,
                                                const Position& position, Throw thrown, int nodes,
                                                const CancelFlag* cancel = nullptr);

/// Searches one move alone.
[[nodiscard]] Chances chancesAfter(const Rules& rules, const Evaluator& evaluator,
                                   const Position& position, Throw thrown, Move move, int nodes);

/// Drops the moves that fall behind as it goes, and stops when one is left.
[[nodiscard]] Move searchForBest(const Rules& rules, const Evaluator& evaluator,
                                 const Position& position, Throw thrown, int nodes,
                                 const CancelFlag* cancel = nullptr);

}  // namespace vimanam
