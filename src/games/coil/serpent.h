#pragma once

#include <algorithm>

#include "core/game.h"
#include "core/position.h"

namespace vimanam::games::coil {

/// The route in to the serpent's head and out again, and the sun's pace along it.
struct Serpent {
    explicit Serpent(const RuleSet& rules)
        : head(rules.value("length")),
          sunMovesEveryTurn(rules.text("sun") == "turn"),
          roundsPerSunStep(rules.text("sun") == "slow" ? 2 : 1) {}

    /// The step on which the sun ends the game, and an animal is out.
    [[nodiscard]] int sunset() const { return 2 * head; }
    /// From 1 to the head, or 0 off the board.
    [[nodiscard]] int squareOfStep(int step) const { return std::min(step, sunset() - step); }
    [[nodiscard]] int squareOf(Place place) const {
        return place.isOnRoute() ? squareOfStep(place.step()) : 0;
    }
    /// Of all seats together.
    [[nodiscard]] int turnsLeft(const Position& position) const {
        const int wait = waitUntil(position, sunset());
        return sunMovesEveryTurn || position.isOver()
                   ? wait
                   : (wait * position.seats()) - position.mover();
    }
    /// The turns, or the rounds if the sun goes by those, that must end before it is on a step
    /// that it has not passed.
    [[nodiscard]] int waitUntil(const Position& position, int step) const {
        return std::max(0, ((step - position.sun()) * roundsPerSunStep) - position.roundsOnStep());
    }

    int head;
    bool sunMovesEveryTurn;
    int roundsPerSunStep;
};

}  // namespace vimanam::games::coil
