#pragma once

#include <QRectF>

#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

// The materials that boards lie on.
namespace vimanam {

/// A Kalamkari cloth that fills `area`, with a flowered border. Returns the part inside it.
QRectF paintCloth(QPainter& painter, const Theme& theme, const Sprites& sprites, const QRectF& area,
                  double borderWidth);

/// Rows of plants in the bands of `inside` that `field` leaves bare, where they are wide enough.
void paintClothMargins(QPainter& painter, const Sprites& sprites, const QRectF& inside,
                       const QRectF& field, double borderWidth);

/// A flower in each corner that a disc leaves bare in the square `field`.
void paintCornerFlowers(QPainter& painter, const Sprites& sprites, const QRectF& field);

/// A stone disc that fills the square `field`, with a carved edge and a shadow outside it.
void paintDisc(QPainter& painter, const Theme& theme, const QRectF& field, double borderWidth);

}  // namespace vimanam
