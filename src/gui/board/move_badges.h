#pragma once

#include <QRectF>
#include <QString>

#include <span>
#include <vector>

#include "gui/board/scene.h"

namespace vimanam {

/// How much larger the badge of the move that is lit is drawn.
inline constexpr double litBadgeScale = 1.2;

/// A move's number on the board. Moves that share a spot share the badge of the first.
struct MoveBadge {
    int move = 0;
    /// Large enough for it when it is lit.
    QRectF box;
    QString text;
    /// On the landing square rather than on the piece.
    bool atLanding = false;
};

/// For the mover's moves, numbered from 1: one on each piece that has only one move, and one on
/// each landing square. None covers another.
[[nodiscard]] std::vector<MoveBadge> moveBadges(const Scene& scene, const Position& position,
                                                std::span<const Move> moves);

}  // namespace vimanam
