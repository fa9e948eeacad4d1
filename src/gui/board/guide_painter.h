#pragma once

#include <optional>
#include <vector>

#include "gui/board/scene.h"

namespace vimanam {

/// What the board shows to help the mover.
struct Guides {
    /// The seat whose route has arrows.
    std::optional<Seat> route;
    /// The mover's, marked and numbered from 1.
    std::vector<Move> moves;
    /// The one of them whose path is shown.
    std::optional<int> highlighted;
    /// A faint trail for the move that was just made, and its maker.
    std::optional<std::pair<Seat, Move>> lastMove;

    bool operator==(const Guides&) const = default;
};

/// A move's number where it is drawn. Moves that share a spot share the badge of the first.
struct MoveBadge {
    int move = 0;
    QPointF centre;
    QString text;
    /// On the landing square rather than on the piece.
    bool atLanding = false;
};

[[nodiscard]] std::vector<MoveBadge> moveBadges(const Scene& scene, const Position& position,
                                                const Guides& guides);

/// The arrows, trails, rings and landing squares, which lie under the pieces.
void paintGuidesBelow(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides);
/// The numbers, which lie over them.
void paintGuidesAbove(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides);

/// A line with arrows along a seat's route.
void paintRoute(QPainter& painter, const Scene& scene, Seat seat);

}  // namespace vimanam
