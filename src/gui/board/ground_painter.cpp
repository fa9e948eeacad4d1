#include "gui/board/ground_painter.h"

#include <QPainter>
#include <QPainterPath>

#include "gui/board/backdrop.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

bool isCarved(const Scene& scene) {
    return scene.board().ground == Board::Ground::Disc;
}

QColor tintOf(const Scene& scene, Seat seat, double strength) {
    const Colour colour = scene.colours[seat];
    const QColor pure = colour == Colour::White ? QColor(0xB9, 0xB2, 0xA4) : seatColour(colour);
    const bool onLight = scene.theme.square.lightness() > 128;
    if (!onLight && !isLight(colour)) {
        // Well darker than the pieces that stand on it.
        return blend(scene.theme.square.darker(200), pure, strength * 0.7);
    }
    return blend(onLight && !isLight(colour) ? QColor(0xF4, 0xF6, 0xFF) : scene.theme.square, pure,
                 strength * (isLight(colour) == onLight ? 1 : 0.62));
}

/// The board's border is shared between the cloth's and the carved edge of the disc.
void paintDiscOnCloth(QPainter& painter, const Scene& scene, double border) {
    const QRectF& field = scene.view.field();
    const QRectF inside =
        paintCloth(painter, scene.theme, scene.sprites, scene.view.area(), border * 0.68);
    if (!scene.theme.plain) {
        paintClothMargins(painter, scene.sprites, inside, field, border * 1.3);
        paintCornerFlowers(painter, scene.sprites, field);
    }
    paintDisc(painter, scene.theme, field, border * 0.3);
}

void paintMaterial(QPainter& painter, const Scene& scene) {
    const double border = scene.board().borderWidth * scene.view.unit();
    if (isCarved(scene)) {
        paintDiscOnCloth(painter, scene, border);
    } else {
        const QRectF inside =
            paintCloth(painter, scene.theme, scene.sprites, scene.view.area(), border);
        if (!scene.theme.plain) {
            paintClothMargins(painter, scene.sprites, inside, scene.view.field(), border);
        }
    }
    if (scene.theme.plain) {
        return;
    }
    for (const Ornament& ornament : scene.board().ornaments) {
        const bool mirrored = ornament.mirrored && !scene.view.isTurned();
        scene.sprites.draw(painter, ornament.sprite, scene.view.map(ornament.centre),
                           ornament.size * scene.view.unit(),
                           {ornament.angle, mirrored ? -1.0 : 1.0});
    }
}

void paintPetals(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    constexpr int petals = 24;
    QPainterPath petal({-0.115 * radius, -0.97 * radius});
    petal.quadTo({-0.14 * radius, -1.14 * radius}, {0, -1.23 * radius});
    petal.quadTo({0.14 * radius, -1.14 * radius}, {0.115 * radius, -0.97 * radius});
    painter.setBrush(colour);
    for (int index = 0; index < petals; ++index) {
        QTransform turn = QTransform::fromTranslate(centre.x(), centre.y());
        painter.drawPath(turn.rotate(360.0 * index / petals).map(petal));
    }
}

void paintYard(QPainter& painter, const Scene& scene, Seat seat, const Yard& yard, bool isHome) {
    if (yard.shape == Yard::Shape::Unmarked) {
        return;
    }
    const double unit = scene.view.unit();
    const QPointF centre = scene.view.map(yard.centre);
    const QColor tint = tintOf(scene, seat, isHome || !isCarved(scene) ? 0.5 : 0.22);
    painter.setPen(roundPen(scene.theme.boardInk, scene.lineWidth() * 0.8));
    if (yard.shape == Yard::Shape::Flower) {
        paintPetals(painter, centre, yard.radius * unit, seatColour(scene.colours[seat]));
        painter.setBrush(tint);
        painter.drawEllipse(centre, yard.radius * unit, yard.radius * unit);
    } else if (const QPolygonF outline = scene.view.map(yard.outline); outline.size() == 4) {
        painter.setBrush(tint);
        painter.drawRoundedRect(outline.boundingRect(), unit * 0.25, unit * 0.25);
    } else {
        painter.setBrush(tint);
        painter.drawPolygon(outline);
    }

    double clearing = yard.radius * unit;
    painter.setPen(QPen(translucent(scene.theme.boardInk, 0.25), scene.lineWidth() * 0.5));
    painter.setBrush(translucent(Qt::black, 0.07));
    for (const Point spot : yard.spots) {
        const double radius = yard.pieceSize * unit * 0.45;
        painter.drawEllipse(scene.view.map(spot), radius, radius);
        clearing = std::min(clearing, QLineF(centre, scene.view.map(spot)).length() - radius);
    }
    if (!isHome && isCarved(scene)) {
        // Beside a home of the same shape, it needs a sign that it holds what was won.
        painter.setOpacity(0.5);
        scene.sprites.draw(painter, "crown", scene.view.map(yard.spots.back()),
                           yard.pieceSize * unit * 0.8);
        painter.setOpacity(1);
    }
    if (clearing > unit * 0.25 && !scene.theme.plain) {
        scene.sprites.draw(painter, "flower", centre, clearing * 1.5);
    }
}

QColor fillOf(const Scene& scene, const Square& square, bool even) {
    if (isCarved(scene)) {
        if (&square == &scene.board().squares.back()) {
            return blend(scene.theme.stone, scene.theme.highlight, 0.25);
        }
        return even ? scene.theme.serpent : scene.theme.serpentBand;
    }
    if (square.owner) {
        const Colour colour = scene.colours[*square.owner];
        if (!square.safe) {
            return tintOf(scene, *square.owner, 0.4);
        }
        // A dark piece would be lost on its own colour.
        if (!isLight(colour)) {
            return blend(seatColour(colour), Qt::white, 0.45);
        }
        return colour == Colour::White ? seatColour(colour).darker(135) : seatColour(colour);
    }
    return square.safe ? scene.theme.safeSquare : scene.theme.square;
}

/// The dark cut round a carved body, under the fills.
void paintGroove(QPainter& painter, const Scene& scene) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(blend(scene.theme.stone, Qt::black, 0.3), scene.view.unit() * 0.16));
    for (const Square& square : scene.board().squares) {
        painter.drawPolygon(scene.view.map(square.outline));
    }
    for (const Polygon& flourish : scene.board().flourishes) {
        painter.drawPolygon(scene.view.map(flourish));
    }
}

/// A carved segment's outline runs out along one side and back along the other. Those long sides
/// are cut deeper than the joints, so that the eye follows the coil.
void paintFlanks(QPainter& painter, const Scene& scene, const Polygon& outline) {
    const QPolygonF points = scene.view.map(outline);
    const qsizetype half = points.size() / 2;
    const double unit = scene.view.unit();
    for (const auto& [colour, width] :
         {std::pair(scene.theme.highlight, 0.13), std::pair(outlineInk, 0.065)}) {
        painter.setPen(QPen(colour, unit * width, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(QPolygonF(points.mid(0, half)));
        painter.drawPolyline(QPolygonF(points.mid(half)));
    }
}

void paintSquareFaces(QPainter& painter, const Scene& scene) {
    const Board& board = scene.board();
    const double unit = scene.view.unit();
    painter.setPen(roundPen(scene.theme.boardInk, scene.lineWidth() * (isCarved(scene) ? 0.6 : 1)));
    painter.setBrush(scene.theme.serpent);
    for (const Polygon& flourish : board.flourishes) {
        painter.drawPolygon(scene.view.map(flourish));
    }
    bool even = false;
    for (const Square& square : board.squares) {
        painter.setBrush(fillOf(scene, square, even));
        painter.drawPolygon(scene.view.map(square.outline));
        even = !even;
    }
    if (isCarved(scene)) {
        for (const Square& square : std::span(board.squares).first(board.squares.size() - 1)) {
            paintFlanks(painter, scene, square.outline);
        }
        for (const Polygon& flourish : board.flourishes) {
            paintFlanks(painter, scene, flourish);
        }
    }
    for (const Square& square : board.squares) {
        const QPointF centre = scene.view.map(square.centre);
        const bool numbered = isCarved(scene) && square.room <= 1;
        if (!square.motif.empty() && !(numbered && scene.theme.plain)) {
            painter.setOpacity(numbered ? 0.55 : 1);
            scene.sprites.draw(painter, square.motif,
                               scene.view.map(Point{square.centre.x + square.motifShift.x,
                                                    square.centre.y + square.motifShift.y}),
                               square.room * unit * (square.owner ? 0.6 : 0.92),
                               {square.motifAngle});
            painter.setOpacity(1);
        }
        if (numbered) {
            drawElided(painter, QRectF(centre - QPointF(unit, unit), QSizeF(2 * unit, 2 * unit)),
                       QString::fromStdString(square.label),
                       serifFont(unit * (scene.theme.plain ? 0.44 : 0.32)), scene.theme.boardInk,
                       Qt::AlignCenter);
        }
    }
}

}  // namespace

void paintGround(QPainter& painter, const Scene& scene) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintMaterial(painter, scene);
    for (Seat seat = 0; seat < std::ssize(scene.colours); ++seat) {
        paintYard(painter, scene, seat, scene.board().homes[seat], true);
        paintYard(painter, scene, seat, scene.board().finishes[seat], false);
    }
    if (isCarved(scene) && !scene.theme.plain) {
        paintGroove(painter, scene);
    }
    paintSquareFaces(painter, scene);
    painter.restore();
}

}  // namespace vimanam
