#pragma once

#include <vector>

#include "ai/evaluator.h"
#include "train/average.h"

namespace vimanam::train {

/// A position, and the chances that a network should learn to give it.
struct Example {
    Position position;
    Chances target{};
};

struct PlayedGame {
    std::vector<Example> examples;
    /// The square of how far the evaluator was from each target.
    Average squareError;
};

/// Plays one game, and returns its positions with TD(lambda) targets. Each target is averaged
/// over all throws, so only the evaluator's errors, and none of the luck, are passed back.
/// The seats sometimes stray from the best move, to show the network what poor play leads to;
/// the targets always assume the best.
[[nodiscard]] PlayedGame playForExamples(const Rules& rules, const Evaluator& evaluator,
                                         float lambda, Random& random);

}  // namespace vimanam::train
