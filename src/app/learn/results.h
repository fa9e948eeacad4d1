#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/skill.h"
#include "core/setup.h"

// How people have fared against the computer's levels and each other, as docs/records.md describes.
namespace vimanam {

enum class Ending : std::uint8_t { Won, Lost, Shared };

/// One person's part in a finished game for two. A game between people has two, side by side.
struct GameResult {
    /// With the seed, it tells one game from another.
    std::string started;
    std::uint64_t seed = 0;
    std::string game;
    /// The opponent.
    Player level = Player::Beginner;
    Ending verdict = Ending::Won;
    /// The person's, as typed. It may be empty.
    std::string name;
    /// The chance in percent that the head starts alone gave the person, from 1 to 99.
    int startPercent = 50;
    /// Only against a level, and empty in results from before it was kept.
    Skill skill;
    bool helped = false;

    [[nodiscard]] bool isSameGame(const GameResult& other) const {
        return started == other.started && seed == other.seed;
    }

    bool operator==(const GameResult&) const = default;
};

/// Oldest first.
using Results = std::vector<GameResult>;

/// The newest. Results that version 1 can hold are still written in it.
inline constexpr int resultsVersion = 2;

[[nodiscard]] std::string resultsText(const Results& results);
/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] Results parseResults(std::string_view text);

}  // namespace vimanam
