#pragma once

#include <vector>

#include "ai/evaluator.h"
#include "ai/expectimax.h"
#include "ai/prospects.h"

// Searches that look further and further ahead until their budget is spent. A budget counts
// positions, not time, so that play repeats on any machine. It is for two seats of six pieces;
// a larger game, whose positions cost more to judge, gets fewer.
namespace vimanam {

/// Every legal move, the mover's best first, each searched equally far.
[[nodiscard]] std::vector<RankedMove> rankMoves(const Rules& rules, const Evaluator& evaluator,
                                                const Position& position, Throw thrown, int nodes,
                                                const CancelFlag* cancel = nullptr);

/// Before the next throw. The position may be over.
[[nodiscard]] Chances chancesFrom(const Rules& rules, const Evaluator& evaluator,
                                  const Position& position, int nodes);

/// How hard to search for the best move.
struct Effort {
    int nodes = 0;
    /// A move is dropped once it is about half of this behind at a glance, or less when searched.
    float margin = 0.08F;
    Replies replies = Replies::BestLooking;
};

/// Drops the moves that fall behind as it goes, and stops when one is left.
[[nodiscard]] Move searchForBest(const Rules& rules, const Evaluator& evaluator,
                                 const Position& position, Throw thrown, Effort effort,
                                 const CancelFlag* cancel = nullptr);

}  // namespace vimanam
