#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "core/position.h"

namespace vimanam {

/// Who chooses a seat's moves: a person, a level of the computer, or a baseline to measure by.
enum class Player : std::uint8_t {
    Human,
    Beginner,
    Casual,
    Strong,
    Expert,
    Master,
    Random,
    Greedy
};

inline constexpr std::array windowPlayers{Player::Human,  Player::Beginner, Player::Casual,
                                          Player::Strong, Player::Expert,   Player::Master};
inline constexpr std::array computerPlayers{Player::Random, Player::Greedy, Player::Beginner,
                                            Player::Casual, Player::Strong, Player::Expert,
                                            Player::Master};

[[nodiscard]] std::string_view nameOf(Player player);
/// Throws InputError, naming those that are allowed.
[[nodiscard]] Player parsePlayer(std::string_view text, std::span<const Player> allowed);
/// From names joined by commas.
[[nodiscard]] std::vector<Player> parsePlayers(std::string_view list,
                                               std::span<const Player> allowed);

/// Each has its own shape too. Light and dark ones alternate.
enum class Colour : std::uint8_t { Gold, Indigo, White, Green, Pink, Plum };

inline constexpr std::array allColours{Colour::Gold,  Colour::Indigo, Colour::White,
                                       Colour::Green, Colour::Pink,   Colour::Plum};

[[nodiscard]] std::string_view nameOf(Colour colour);
/// Throws InputError, naming the colours.
[[nodiscard]] Colour parseColour(std::string_view text);
[[nodiscard]] constexpr bool isLight(Colour colour) {
    return static_cast<int>(colour) % 2 == 0;
}

/// Throws InputError unless the text is a whole number that fits.
[[nodiscard]] std::uint64_t parseSeed(std::string_view text);

struct SeatSetup {
    /// UTF-8 on one line. If it is empty, views call the seat by its number or level.
    std::string name;
    Colour colour = Colour::Gold;
    Player player = Player::Human;
    /// Its throws are made on a real table and typed in.
    bool realThrows = false;
    /// The names of a team's members, who throw in this order. Each is UTF-8 on one line.
    std::vector<std::string> members;

    bool operator==(const SeatSetup&) const = default;
};

/// What players call a match: several games between two seats, until one has won most.
struct Contest {
    static constexpr std::array lengths{1, 3, 5};

    /// One of the lengths.
    int bestOf = 1;
    /// Each seat's, before this game.
    std::array<int, 2> wins{};

    [[nodiscard]] int winsNeeded() const { return (bestOf / 2) + 1; }

    bool operator==(const Contest&) const = default;
};

/// A game that is played life-size against the clock, with people for pieces.
struct FloorPlay {
    static constexpr int mostMinutes = 180;
    static constexpr int mostMovesPerCard = 10;

    int minutes = 30;
    /// A team gets a card with every so many of its moves, or never if this is 0.
    int movesPerCard = 3;

    bool operator==(const FloorPlay&) const = default;
};

/// Everything that is settled before the first throw.
struct Setup {
    /// Nameless people in the usual colours.
    explicit Setup(RuleSet ruleSet, std::uint64_t throwSeed = 0);

    RuleSet rules;
    /// One for each seat of the rules.
    std::vector<SeatSetup> seats;
    std::uint64_t seed;
    /// A legal position, if play begins otherwise than the rules say.
    std::optional<Position> start;
    Contest contest;
    std::optional<FloorPlay> floor;

    bool operator==(const Setup&) const = default;
};

}  // namespace vimanam
