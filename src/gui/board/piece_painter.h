#pragma once

#include "gui/board/frame.h"
#include "gui/board/piece_layout.h"
#include "gui/board/scene.h"

namespace vimanam {

/// A piece under a person's finger.
struct Carry {
    Piece piece;
    QPointF at;
};

/// The diagonal, with sides of 1, from a stack away from the other on its square or else up and
/// left.
[[nodiscard]] QPointF outwardsOf(const Scene& scene, const Stack& stack);

void paintGates(QPainter& painter, const Scene& scene, const Frame& frame);

/// The gates, the sun and the pieces of a frame.
void paintPieces(QPainter& painter, const Scene& scene, const Frame& frame,
                 const std::optional<Carry>& carry = std::nullopt);

/// The ground and the pieces together, for a picture that is painted once.
void paintPosition(QPainter& painter, const Scene& scene, const Position& position);

}  // namespace vimanam
