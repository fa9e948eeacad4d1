#pragma once

#include <QRectF>

#include <vector>

#include "core/dice.h"
#include "gui/board/frame.h"
#include "gui/theme/sprites.h"

namespace vimanam {

class Look;

/// The sprite of one die that shows this face.
[[nodiscard]] std::string dieSprite(DiceKind kind, int face);

/// The face that each die shows once it has settled. Together they are the frame's throw.
[[nodiscard]] std::vector<int> settledFaces(const Dice& dice, const DiceFrame& frame);

/// The dice, tumbling into `area` or lying in it.
void paintDice(QPainter& painter, const Sprites& sprites, const Dice& dice, const DiceFrame& frame,
               const QRectF& area);

/// The dice of a throw, in tidy rows on a mat, with those that count first.
void paintThrow(QPainter& painter, const Look& look, const Dice& dice, Throw thrown,
                const QRectF& area);

}  // namespace vimanam
