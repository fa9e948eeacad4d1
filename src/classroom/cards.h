#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classroom/spreadsheet.h"
#include "core/random.h"

// Challenge cards. A team that fails one plays Forfeit instead of its move.
namespace vimanam {

enum class CardKind : std::uint8_t {
    Puzzle,
    Task,      ///< Something physical, which the teacher judges.
    Question,  ///< A quick one against the clock.
};

struct Card {
    static constexpr int fewestSeconds = 3;
    static constexpr int mostSeconds = 600;

    CardKind kind = CardKind::Question;
    /// Both are plain UTF-8 on one line. The answer may be empty; for a task it says what counts.
    std::string text;
    std::string answer;
    int seconds = 30;

    bool operator==(const Card&) const = default;
};

/// At least one card, from any of the layouts in docs/class-data.md. Throws InputError with the
/// row and the cause.
[[nodiscard]] std::vector<Card> cardsFrom(const Spreadsheet& sheet);

/// Deals every card once, then shuffles again. The same seed deals alike on every platform.
class Deck {
public:
    /// Throws InputError if there are no cards.
    Deck(std::vector<Card> cards, std::uint64_t seed);

    /// Never the card just dealt, unless it is the only one.
    [[nodiscard]] Card deal();

    [[nodiscard]] int size() const { return static_cast<int>(cards_.size()); }

private:
    /// Those still to be dealt come first.
    std::vector<Card> cards_;
    int left_;
    Random random_;
};

}  // namespace vimanam
