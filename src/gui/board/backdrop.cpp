#include "gui/board/backdrop.h"

#include <QLineF>
#include <QPainter>
#include <QRadialGradient>

namespace vimanam {
namespace {

QRectF shrunk(const QRectF& box, double by) {
    return box.adjusted(by, by, -by, -by);
}

QBrush shaded(const Theme& theme, const QColor& colour, const QRectF& box) {
    if (theme.plain) {
        return colour;
    }
    QRadialGradient light(box.center(), std::hypot(box.width(), box.height()) / 2);
    light.setColorAt(0, colour.lighter(103));
    light.setColorAt(0.55, colour);
    light.setColorAt(1, blend(colour, QColor(0x8A, 0x5A, 0x1E), 0.17));
    return light;
}

void paintVines(QPainter& painter, const Sprites& sprites, const QRectF& path, double width) {
    const QList<QLineF> sides{{path.topLeft(), path.topRight()},
                              {path.topRight(), path.bottomRight()},
                              {path.bottomRight(), path.bottomLeft()},
                              {path.bottomLeft(), path.topLeft()}};
    for (const bool flowers : {false, true}) {
        for (const QLineF& side : sides) {
            const int repeats = std::max(1, qRound(side.length() / (width * 1.7)));
            for (int index = 0; index < repeats; ++index) {
                if (flowers) {
                    sprites.draw(painter, "flower", side.pointAt(1.0 * index / repeats),
                                 width * 0.68);
                } else {
                    sprites.draw(painter, "vine", side.pointAt((index + 0.5) / repeats),
                                 (side.length() / repeats) - (width * 0.56), {-side.angle()});
                }
            }
        }
    }
}

void paintPlantRow(QPainter& painter, const Sprites& sprites, const QLineF& row, double size) {
    int count = std::max(1, static_cast<int>(row.length() / (size * 1.15)));
    count -= count % 2 == 0 ? 1 : 0;
    for (int index = 0; index < count; ++index) {
        const bool sprig = index % 2 == 0;
        sprites.draw(painter, sprig ? "sprig" : "paisley", row.pointAt((index + 0.5) / count),
                     sprig ? size : size * 0.8);
    }
}

}  // namespace

QRectF paintCloth(QPainter& painter, const Theme& theme, const Sprites& sprites, const QRectF& area,
                  double borderWidth) {
    const QRectF inside = shrunk(area, borderWidth);
    painter.setPen(Qt::NoPen);
    if (theme.plain) {
        painter.setPen(QPen(theme.border, borderWidth * 0.2));
        painter.setBrush(theme.cloth);
        painter.drawRoundedRect(shrunk(area, borderWidth * 0.1), 8, 8);
        return inside;
    }
    painter.setBrush(theme.border);
    painter.drawRoundedRect(area, borderWidth * 0.14, borderWidth * 0.14);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.highlight, borderWidth * 0.035));
    painter.drawRect(shrunk(area, borderWidth * 0.1));
    paintVines(painter, sprites, shrunk(area, borderWidth * 0.5), borderWidth);

    painter.setPen(QPen(outlineInk, borderWidth * 0.03));
    painter.setBrush(theme.mat);
    painter.drawRect(shrunk(area, borderWidth * 0.88));
    painter.setBrush(shaded(theme, theme.cloth, inside));
    painter.drawRect(inside);
    return inside;
}

void paintClothMargins(QPainter& painter, const Sprites& sprites, const QRectF& inside,
                       const QRectF& field, double borderWidth) {
    const double across = field.left() - inside.left();
    const double down = field.top() - inside.top();
    const double band = std::max(across, down);
    if (band < borderWidth * 0.7) {
        return;
    }
    const double size = std::min(band * 0.86, borderWidth * 2.4);
    const QRectF rows = across > down ? inside.adjusted(band * 0.55, 0, -band * 0.55, 0)
                                      : inside.adjusted(0, band * 0.55, 0, -band * 0.55);
    const QPointF corner = across > down ? rows.bottomLeft() : rows.topRight();
    const QPointF opposite = across > down ? rows.topRight() : rows.bottomLeft();
    paintPlantRow(painter, sprites, {rows.topLeft(), corner}, size);
    paintPlantRow(painter, sprites, {opposite, rows.bottomRight()}, size);
}

void paintCornerFlowers(QPainter& painter, const Sprites& sprites, const QRectF& field) {
    const QRectF corners = shrunk(field, field.width() * 0.066);
    for (const QPointF corner :
         {corners.topLeft(), corners.topRight(), corners.bottomLeft(), corners.bottomRight()}) {
        sprites.draw(painter, "lotus", corner, field.width() * 0.125);
    }
}

void paintDisc(QPainter& painter, const Theme& theme, const QRectF& field, double borderWidth) {
    const QRectF whole = shrunk(field, -borderWidth * 0.95);
    const QColor shadow = blend(theme.stone, Qt::black, theme.plain ? 1 : 0.45);
    if (!theme.plain) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(Qt::black, 0.11));
        for (const double drop : {0.2, 0.45, 0.7}) {
            painter.drawEllipse(shrunk(whole, -borderWidth * drop * 0.5)
                                    .translated(borderWidth * drop * 0.4, borderWidth * drop));
        }
    }
    painter.setPen(QPen(shadow, borderWidth * 0.1));
    painter.setBrush(theme.plain ? theme.border : theme.stone.darker(122));
    painter.drawEllipse(whole);
    if (!theme.plain) {
        constexpr int notches = 144;
        painter.setPen(QPen(translucent(shadow, 0.7), borderWidth * 0.1));
        for (int notch = 0; notch < notches; ++notch) {
            const double angle = 360.0 * notch / notches;
            const QLineF inner = QLineF::fromPolar(field.width() / 2, angle);
            const QLineF outer = QLineF::fromPolar(whole.width() / 2, angle + 1.6);
            painter.drawLine(field.center() + inner.p2(), field.center() + outer.p2());
        }
    }
    painter.setPen(QPen(shadow, borderWidth * 0.1));
    painter.setBrush(shaded(theme, theme.stone, field));
    painter.drawEllipse(field);
}

}  // namespace vimanam
