#pragma once

#include <QCache>
#include <QPixmap>

#include <memory>
#include <string_view>
#include <vector>

#include "core/setup.h"

class QPainter;
class QSvgRenderer;

namespace vimanam {

/// How a sprite is turned and stretched about its centre. Stretching does not render it again.
struct Pose {
    double degrees = 0;
    double scaleX = 1;
    double scaleY = 1;
};

/// The square sprites of assets/art, by element id. A screen gets pixmaps that are rendered once
/// for each size; paper and SVG get the shapes themselves.
class Sprites {
public:
    Sprites();
    ~Sprites();

    [[nodiscard]] bool has(std::string_view id) const { return sheetWith(id) != nullptr; }
    void draw(QPainter& painter, std::string_view id, QPointF centre, double size,
              Pose pose = {}) const;
    /// A seat's coin or, if `animal` is given, that animal on the seat's base.
    void drawPiece(QPainter& painter, Colour colour, std::string_view animal, QPointF centre,
                   double size, double scale = 1) const;
    [[nodiscard]] QPixmap pixmap(std::string_view id, int pixels) const;
    [[nodiscard]] QPixmap coin(Colour colour, int pixels) const;

private:
    [[nodiscard]] QSvgRenderer* sheetWith(std::string_view id) const;

    std::vector<std::unique_ptr<QSvgRenderer>> sheets_;
    mutable QCache<QString, QPixmap> cache_;
};

}  // namespace vimanam
