#include "gui/board/viewport.h"

#include <algorithm>

namespace vimanam {

Viewport::Viewport(const Board& board, const QRectF& area, double lentHeight) : area_(area) {
    const double width = board.outerWidth();
    const double height = board.outerHeight();
    const double fullHeight = area.height() + lentHeight;
    const bool turned = std::min(area.width() / height, fullHeight / width) >
                        std::min(area.width() / width, fullHeight / height);
    unit_ = std::max(0.01, turned ? std::min(area.width() / height, area.height() / width)
                                  : std::min(area.width() / width, area.height() / height));
    transform_.translate(area.center().x(), area.center().y());
    transform_.rotate(turned ? 90 : 0);
    transform_.scale(unit_, unit_);
    field_ =
        transform_.mapRect(QRectF(-board.width / 2, -board.height / 2, board.width, board.height));
}

QPolygonF Viewport::map(const Polygon& polygon) const {
    QPolygonF mapped;
    for (const Point point : polygon) {
        mapped << map(point);
    }
    return mapped;
}

}  // namespace vimanam
