#pragma once

#include <QPolygonF>
#include <QTransform>

#include "core/board.h"

namespace vimanam {

/// Lays a board in an area, whichever way makes it largest, and turns board units into pixels.
class Viewport {
public:
    Viewport() = default;
    /// It lies as it would if the area had `lentHeight` more.
    Viewport(const Board& board, const QRectF& area, double lentHeight = 0);

    [[nodiscard]] QPointF map(Point point) const {
        return transform_.map(QPointF(point.x, point.y));
    }
    [[nodiscard]] QPolygonF map(const Polygon& polygon) const;
    /// The pixels in one board unit.
    [[nodiscard]] double unit() const { return unit_; }
    [[nodiscard]] bool isTurned() const { return transform_.isRotating(); }
    [[nodiscard]] const QRectF& area() const { return area_; }
    /// The ground inside the border, as the board gives it.
    [[nodiscard]] const QRectF& field() const { return field_; }

private:
    QRectF area_;
    QRectF field_;
    QTransform transform_;
    double unit_ = 1;
};

}  // namespace vimanam
