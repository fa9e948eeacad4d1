#pragma once

#include <optional>
#include <vector>

#include "gui/board/scene.h"

namespace vimanam {

/// The way that a piece has just come.
struct Trail {
    Seat seat = 0;
    Move move;
    bool captured = false;

    bool operator==(const Trail&) const = default;
};

/// What the board shows to help the mover.
struct Guides {
    /// The seat whose route has arrows.
    std::optional<Seat> route;
    /// The mover's, marked and numbered from 1.
    std::vector<Move> moves;
    /// The one of them whose path is shown.
    std::optional<int> highlighted;
    /// Of the last move, or of all that the computers have made since a person's turn.
    std::vector<Trail> trails;

    bool operator==(const Guides&) const = default;
};

/// The arrows, trails, rings and landing squares, which lie under the pieces.
void paintGuidesBelow(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides);
/// The numbers, which lie over them.
void paintGuidesAbove(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides);

/// A line with arrows along a seat's route.
void paintRoute(QPainter& painter, const Scene& scene, Seat seat);

}  // namespace vimanam
