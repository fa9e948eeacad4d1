#pragma once

#include "core/position.h"

// The Coil's pieces and what they are worth, for its rules, its words and its encoder alike.
namespace vimanam::games::coil {

/// The index of a seat's lion among its pieces. The rest are its animals.
inline constexpr int lion = 0;
inline constexpr int animalsPerSeat = 6;
/// The most squares that a lion moves, either way.
inline constexpr int lionRange = 6;

/// For taking a piece with this index.
[[nodiscard]] constexpr int pointsForTaking(int piece) {
    return piece == lion ? 3 : 1;
}

/// All that counts towards one seat's score.
struct ScoreParts {
    int animalsOut = 0;
    int animalsTaken = 0;
    int lionsTaken = 0;
    int animalsAtHome = 0;

    [[nodiscard]] int points() const {
        return animalsOut + (animalsTaken * pointsForTaking(lion + 1)) +
               (lionsTaken * pointsForTaking(lion)) - animalsAtHome;
    }
};

[[nodiscard]] ScoreParts scorePartsOf(const Position& position, Seat seat);

}  // namespace vimanam::games::coil
