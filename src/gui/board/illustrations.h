#pragma once

// Pictures for help, slides and paper, painted from the real boards and sprites.

#include <QPainter>
#include <QRectF>

#include <string>
#include <vector>

#include "app/learn/examples.h"
#include "core/rules.h"
#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// The whole board, or a close look at the example's move, cut to the area.
void paintExample(QPainter& painter, const Theme& theme, const Sprites& sprites, const Rules& rules,
                  const RuleExample& example, const QRectF& area);

/// Sprites side by side on a cloth.
void paintSpriteRow(QPainter& painter, const Theme& theme, const Sprites& sprites,
                    const std::vector<std::string>& row, const QRectF& area);

}  // namespace vimanam
