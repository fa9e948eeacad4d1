#pragma once

#include "gui/lab/figure.h"
#include "probability/estimate.h"

namespace vimanam {

/// The estimate as a hundred shells, over a number line with its interval and one half.
void paintEstimate(QPainter& painter, const QRectF& area, const Ink& ink,
                   const MouthEstimate& estimate);

}  // namespace vimanam
