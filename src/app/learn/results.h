#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/match.h"

// How people have fared against the computer's levels, as docs/records.md describes.
namespace vimanam {

enum class Ending : std::uint8_t { Won, Lost, Shared };

/// One finished game between one person and one level.
struct GameResult {
    /// With the seed, it tells one game from another.
    std::string started;
    std::uint64_t seed = 0;
    std::string game;
    Player level = Player::Beginner;
    Ending verdict = Ending::Won;
    /// The person's, as typed. It may be empty.
    std::string name;

    bool operator==(const GameResult&) const = default;
};

/// Oldest first.
using Results = std::vector<GameResult>;

inline constexpr int resultsVersion = 1;

/// None for a game that is not over, has other players, or began from a prepared position.
[[nodiscard]] std::optional<GameResult> resultOf(const Match& match);

[[nodiscard]] std::string resultsText(const Results& results);
/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] Results parseResults(std::string_view text);

}  // namespace vimanam
