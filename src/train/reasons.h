#pragma once

#include <cstdint>
#include <vector>

#include "core/rules.h"

namespace vimanam::train {

/// Something true of a move, by which habits are told apart. The weightiest come first.
enum class Reason : std::uint8_t {
    Wins,           ///< It ends the game, and the mover wins or shares the win.
    Captures,       ///< It cuts, kills or takes a piece.
    OpensGate,      ///< The mover's gate opens, by a capture or a truce.
    BearsOff,       ///< The piece finishes.
    Enters,         ///< The piece comes in from home.
    EscapesThreat,  ///< The piece could have been captured where it stood, and now cannot.
    ReachesSafety,  ///< It lands on a safe square.
    FormsPair,      ///< It lands where the company of its own side guards it.
    Threatens,      ///< From its new square the piece has a throw that captures.
    KeepsThreat,    ///< Another piece, which could have moved, stays where it has such a throw.
    Advances,       ///< None of the above: the piece goes forward.
    Retreats,       ///< None of the above: a lion goes towards the tail.
    Passes,         ///< No piece moves.
};

/// Never empty. The move must be legal.
[[nodiscard]] std::vector<Reason> reasonsFor(const Rules& rules, const Position& position,
                                             Throw thrown, Move move);

}  // namespace vimanam::train
