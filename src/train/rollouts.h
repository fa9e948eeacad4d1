#pragma once

#include "ai/series.h"
#include "train/average.h"

namespace vimanam::train {

/// How to go over a player's choices where there is no solution to go by.
struct RolloutPlan {
    /// Choices are drawn from these many games.
    std::int64_t games = 0;
    int choicesInAGame = 0;
    /// For each close move: how often it is played on from, and for how many throws.
    int trials = 0;
    int throws = 0;
};

/// What the first player of a series gives up in a game, as far as rollouts can tell. Their noise
/// makes one estimate too low and the other too high.
struct RolloutLoss {
    /// Half of the trials choose a move, and the other half score it against the player's.
    Average atLeast;
    /// All of the trials both choose and score.
    Average atMost;
    std::int64_t choices = 0;
    std::int64_t closeChoices = 0;
};

/// Asks `player` at choices of the series' first player. In the trials that seat plays by the
/// evaluator alone, and so do the others unless the series has them greedy.
[[nodiscard]] RolloutLoss lossByRollouts(const Series& series, const Evaluator& evaluator,
                                         Player player, const RolloutPlan& plan);

}  // namespace vimanam::train
