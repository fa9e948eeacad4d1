#pragma once

#include <QString>

#include "core/dice.h"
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
