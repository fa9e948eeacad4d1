#pragma once

#include <functional>

class QPainter;

namespace vimanam {

/// Gives `paint` a painter whose shapes and words reach `target` in shades of grey, still as
/// vectors. It clips only to a rectangle.
void paintInGrey(QPainter& target, const std::function<void(QPainter&)>& paint);

}  // namespace vimanam
