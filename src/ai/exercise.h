#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ai/evaluator.h"
#include "core/match.h"
#include "core/notation.h"

// Positions to practise on, and the file of puzzles that docs/lessons.md describes.
namespace vimanam {

/// A choice to make, apart from any game.
struct Exercise {
    /// Its seats say only how the sides look and what they are called.
    Setup setup;
    Situation situation;

    /// With the throw made, and the move to come.
    [[nodiscard]] Match match() const;
    /// PRESET HOUSE-RULES | POSITION VALUE, which leaves out the seats.
    [[nodiscard]] std::string text() const;
};

/// Throws InputError.
[[nodiscard]] Exercise parseExercise(Catalogue catalogue, std::string_view text);

/// The state after `index` actions, which must have a pending throw.
[[nodiscard]] Exercise exerciseAt(const Match& match, int index);

/// Where people went clearly wrong before the cursor, worst first. Once cancelled, it soon returns
/// some of them.
[[nodiscard]] std::vector<Exercise> exercisesFrom(const Match& match,
                                                  const CancelFlag* cancel = nullptr);

enum class PuzzleTheme : std::uint8_t { Cutting, Entering, Safety, Hunting, Patience, Finishing };
inline constexpr std::array<std::string_view, 6> puzzleThemeNames{
    "cutting", "entering", "safety", "hunting", "patience", "finishing"};

/// An exercise with one clearly best move.
struct SolvedPuzzle {
    PuzzleTheme theme = PuzzleTheme::Cutting;
    Exercise exercise;
    Move answer;
};

[[nodiscard]] std::string puzzlesText(const std::vector<SolvedPuzzle>& puzzles);
/// Throws InputError with the line.
[[nodiscard]] std::vector<SolvedPuzzle> parsePuzzles(Catalogue catalogue, std::string_view text);

}  // namespace vimanam
