#pragma once

#include <array>
#include <optional>

#include "core/match.h"

namespace vimanam {

/// A piece in the air.
struct Flight {
    Piece piece;
    Place from;
    Place to;
    /// From 0 to 1.
    double progress = 0;
    /// Whether it rests at that end, among other pieces, or only touches the square.
    bool restsAtFrom = true;
    bool restsAtTo = true;
    /// The squares counted so far, or 0 for a flight that is not counted.
    int count = 0;
    bool captured = false;

    bool operator==(const Flight&) const = default;
};

/// The dice on the mat.
struct DiceFrame {
    /// None before the first throw.
    std::optional<Throw> thrown;
    Seat thrower = 0;
    /// The throw's number in the game, which decides how the dice happen to lie.
    int number = 0;
    /// From 0, leaving the hand, to 1, settled.
    double tumble = 1;

    bool operator==(const DiceFrame&) const = default;
};

/// Everything that is drawn at one instant. Views keep no other copy of the game.
struct Frame {
    /// During an animation its pieces may be unsorted, and it need not be legal.
    Position position;
    std::optional<Flight> flight;
    /// From 0, shut, to 1, open.
    std::array<double, maxSeats> gates{};
    /// The sun's step, which lies between two while it moves.
    double sun = 0;
    DiceFrame dice;

    bool operator==(const Frame&) const = default;
};

[[nodiscard]] Frame restingFrame(const Position& position);
/// The state after `index` actions, with the last throw before it on the mat.
[[nodiscard]] Frame restingFrame(const Match& match, int index);

}  // namespace vimanam
