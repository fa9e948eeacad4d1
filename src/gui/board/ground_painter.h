#pragma once

#include "gui/board/scene.h"

namespace vimanam {

/// All of a board that never moves: its material, ornaments, yards and squares.
void paintGround(QPainter& painter, const Scene& scene);

}  // namespace vimanam
