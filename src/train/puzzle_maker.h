#pragma once

#include <cstdint>
#include <vector>

#include "ai/exercise.h"

namespace vimanam::train {

/// By how much a puzzle's answer beats every other move, in the exact solution.
inline constexpr double puzzleMargin = 0.06;

/// Up to `perTheme` puzzles of each theme, in order of theme, from at most `games` games of
/// `casual` against `strong`. A game gives at most one, always for the first seat. The advice must
/// agree on the answer, and have a simple reason for it against every other move.
[[nodiscard]] std::vector<SolvedPuzzle> makePuzzles(const Rules& rules, const Evaluator& solution,
                                                    int perTheme, std::int64_t games,
                                                    std::uint64_t seed);

}  // namespace vimanam::train
