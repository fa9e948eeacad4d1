#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marks.h"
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
    /// In characters, for the text and for the answer.
    static constexpr int longestText = 2'000;

    CardKind kind = CardKind::Question;
    /// Both are plain UTF-8 on one line. The answer may be empty; for a task it says what counts.
    std::string text;
    std::string answer;
    int seconds = 30;

    bool operator==(const Card&) const = default;
};

inline constexpr std::array<std::string_view, 3> cardKindNames{"puzzle", "task", "question"};

/// From "puzzle", "riddle", "physical task" and the like.
[[nodiscard]] std::optional<CardKind> kindNamed(std::string_view text);

/// Marks every row and column, for any of the layouts in docs/class-data.md. It never refuses:
/// what it cannot tell is a doubt among the remarks.
[[nodiscard]] Marks proposeCards(const Spreadsheet& sheet, const Choices& choices = {});

/// The card in one line of the sheet. Throws InputError if a cell is not what its mark says.
[[nodiscard]] Card cardFrom(const Spreadsheet& sheet, const Marks& marks, int record);
/// Reads exactly what is marked, doubtful or not. Throws InputError also if there is no card.
[[nodiscard]] std::vector<Card> cardsFrom(const Spreadsheet& sheet, const Marks& marks);
/// The cards as proposed, unless there is a doubt or a mistake for a person to see.
[[nodiscard]] std::optional<std::vector<Card>> settledCards(const Spreadsheet& sheet,
                                                            const Choices& choices = {});
/// Whether it has sentences where a sheet of tallies would have numbers.
[[nodiscard]] bool looksLikeDeck(const Spreadsheet& sheet);

/// The bytes of a CSV that is proposed without a doubt, and gives the same cards back.
[[nodiscard]] std::string cardsCsv(const std::vector<Card>& cards);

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
