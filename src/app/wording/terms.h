#pragma once

#include <QString>

#include "core/board.h"
#include "core/dice.h"
#include "core/position.h"
#include "core/setup.h"

// What people call the things that every game has.
namespace vimanam {

[[nodiscard]] QString playerTitle(Player player);
[[nodiscard]] QString colourTitle(Colour colour);
/// The name that was typed, or else one made from who plays the seat.
[[nodiscard]] QString seatName(const std::vector<SeatSetup>& seats, Seat seat);
/// The name, with the level of a computer.
[[nodiscard]] QString seatTitle(const std::vector<SeatSetup>& seats, Seat seat);
/// The game and its preset.
[[nodiscard]] QString rulesTitle(const RuleSet& rules);

/// As in "C3": its column from the left, and its row from the top.
[[nodiscard]] QString floorName(const Board& board, SquareId square);
/// That of the square on which a seat's piece stands, or finishes.
[[nodiscard]] QString floorName(const Board& board, Seat seat, Place place);
/// As in "Best of 3".
[[nodiscard]] QString contestTitle(int bestOf);

/// What is counted on the dice, as in "4 mouths up".
[[nodiscard]] QString marksText(DiceKind kind, int marks);

/// Sentences about one kind of dice, in which %1 is a player's name.
struct DiceWords {
    QString throwPrompt;
    QString realThrowPrompt;
    QString realThrowQuestion;
    QString fairnessTitle;
};

[[nodiscard]] DiceWords diceWords(DiceKind kind);

}  // namespace vimanam
