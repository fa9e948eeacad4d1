#pragma once

#include <optional>
#include <vector>

#include "ai/exercise.h"
#include "app/learn/practice_file.h"
#include "app/storage/game_store.h"

// Which exercises make up a round of practice. Those that were missed come first.
namespace vimanam {

inline constexpr std::size_t roundLength = 5;

/// Of one theme, or of each in turn. Solved ones come last, the longest ago first.
[[nodiscard]] std::vector<Exercise> roundOfPuzzles(const std::vector<SolvedPuzzle>& puzzles,
                                                   std::optional<PuzzleTheme> theme,
                                                   const Attempts& attempts);

/// Of people's mistakes in the 20 newest games, but none that has been solved or that is one of
/// the `puzzles`. It may be empty, and takes up to a second or two.
[[nodiscard]] std::vector<Exercise> roundOfMistakes(const GameStore& store,
                                                    const std::vector<SolvedPuzzle>& puzzles,
                                                    const Attempts& attempts,
                                                    const CancelFlag& cancelled);

}  // namespace vimanam
