#pragma once

#include <cstdint>
#include <vector>

#include "core/notation.h"

namespace vimanam {

/// Something that can be measured of a move. The weightiest come first.
enum class Merit : std::uint8_t {
    Wins,          ///< 1 if it ends the game with the mover among the winners.
    Captures,      ///< 1 if it captures.
    OpensGate,     ///< 1 if the mover's gate opens.
    SetsBack,      ///< The steps that the captured pieces lose, in a race.
    Enters,        ///< 1 if a piece comes in from home.
    Safer,         ///< The next-throw risk to the mover's whole side. Less is better.
    Threatens,     ///< The chance that the mover's next throw could capture, if nothing else moves.
    GuardsLeader,  ///< The step of the foremost piece in real danger, or -1. Less is better.
    KeepsMoving,   ///< The chance that the mover's next throw must be passed. Less is better.
    StaysBehind,   ///< With the gate shut, the pairs of an own piece and an opponent ahead of it.
    HoldsBack,     ///< With the gate shut, the step of the foremost piece. Less is better.
    BearsOff,      ///< 1 if a piece finishes.
    GoesFurther,   ///< The steps that the piece gains, in a race.
    KeepsInPlay,   ///< 1 unless a piece finishes, in a race. Each piece left is a choice of move.
    Shelters,      ///< The mover's pieces that stand unguarded on open squares. Less is better.
};
inline constexpr int meritCount = static_cast<int>(Merit::Shelters) + 1;

/// A smaller chance, or a smaller difference between two, is never given as a reason.
inline constexpr double chanceWorthNaming = 0.09;

/// A merit in which one move clearly beats another, with the figure of each.
struct Difference {
    Merit merit = Merit::Wins;
    double better = 0;
    double other = 0;

    bool operator==(const Difference&) const = default;
};

/// What speaks for one legal move against another, the weightiest first. It is empty if nothing
/// simple does. These are facts worked out through the rules, in well under a millisecond.
[[nodiscard]] std::vector<Difference> contrast(const Rules& rules, const Situation& situation,
                                               Move better, Move other);

}  // namespace vimanam
