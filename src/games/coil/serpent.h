#pragma once

#include <algorithm>

#include "core/game.h"
#include "core/position.h"

namespace vimanam::games::coil {

/// The route in to the serpent's head and out again, and the sun's pace along it.
struct Serpent {
    explicit Serpent(const RuleSet& rules)
        : head(rules.value("length")), sunMovesEveryTurn(rules.text("sun") == "turn") {}

    /// The step on which the sun ends the game, and an animal is out.
    [[nodiscard]] int sunset() const { return 2 * head; }
    /// From 1 to the head, or 0 off the board.
    [[nodiscard]] int squareOfStep(int step) const { return std::min(step, sunset() - step); }
    [[nodiscard]] int squareOf(Place place) const {
        return place.isOnRoute() ? squareOfStep(place.step()) : 0;
    }
    /// Of all seats together.
    [[nodiscard]] int turnsLeft(const Position& position) const {
        const int steps = sunset() - position.sun();
        return sunMovesEveryTurn || position.isOver()
                   ? steps
                   : (steps * position.seats()) - position.mover();
    }

    int head;
    bool sunMovesEveryTurn;
};

}  // namespace vimanam::games::coil
