#include "gui/board/guide_painter.h"

#include <QPainter>

#include "gui/board/move_badges.h"
#include "gui/board/piece_painter.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

void paintRouteArrows(QPainter& painter, const Scene& scene, Seat seat) {
    const Route& route = scene.board().routes[seat];
    if (route.turningStep) {
        return;  // Its squares are walked both ways, so each piece has its own pointer.
    }
    const double size = std::min(scene.view.unit() * 0.13, 5 + (scene.view.unit() * 0.06));
    const QColor colour = seatLineColour(scene.colours[seat], scene.theme.square);
    if (scene.board().piecesAbreast > 1) {
        // Large squares that touch on every side need a line to tie the arrows together.
        QPolygonF line;
        for (const SquareId square : route.squares) {
            line << scene.view.map(scene.board().squares[square].centre);
        }
        painter.setPen(roundPen(translucent(colour, 0.2), size * 0.7));
        painter.drawPolyline(line);
    }
    painter.setPen(roundPen(translucent(colour, scene.theme.plain ? 1 : 0.7), size * 0.45));
    for (int step = route.firstStep; step < route.lastStep(); ++step) {
        const Square& square = scene.squareAt(seat, step);
        if (square.motif.empty()) {
            const QLineF way(scene.view.map(square.centre),
                             scene.view.map(scene.squareAt(seat, step + 1).centre));
            const QPointF ahead = (way.p2() - way.p1()) * size / way.length();
            const QPointF aside(-ahead.y(), ahead.x());
            painter.drawPolyline(QPolygonF({way.p1() - (ahead / 2) + aside, way.p1() + (ahead / 2),
                                            way.p1() - (ahead / 2) - aside}));
        }
    }
}

Stack stackAtEnd(const Scene& scene, const Position& position, Seat seat, Move move, Place end) {
    return stackFor(scene.rules, position, {seat, move.piece()}, end);
}

QPolygonF trailOf(const Scene& scene, const Position& position, Seat seat, Move move) {
    std::vector<Place> places = scene.board().routes[seat].path(move.from(), move.to());
    places.insert(places.begin(), move.from());
    QPolygonF trail;
    for (const Place place : places) {
        trail << scene.view.map(place.isOnRoute()
                                    ? scene.squareAt(seat, place.step()).centre
                                    : stackAtEnd(scene, position, seat, move, place).centre);
    }
    return trail;
}

void paintDots(QPainter& painter, const QPolygonF& trail, const QColor& colour, double width) {
    QPen dots = roundPen(colour, width);
    dots.setDashPattern({0.01, 1.9});
    painter.setPen(dots);
    painter.drawPolyline(trail);
}

void paintLanding(QPainter& painter, const Scene& scene, const Position& position, Move move,
                  bool highlighted) {
    const double unit = scene.view.unit();
    const QColor colour = scene.theme.boardGuide;
    const double width = std::min(unit * 0.075, 5.0) * (highlighted ? 1.4 : 1);
    const auto outline = [&] {
        if (move.to().isOff()) {
            const Stack spot = stackAtEnd(scene, position, position.mover(), move, move.to());
            painter.drawEllipse(scene.view.map(spot.centre), spot.size * unit / 2,
                                spot.size * unit / 2);
            return;
        }
        const Square& square = scene.squareAt(position.mover(), move.to().step());
        const QPointF centre = scene.view.map(square.centre);
        QPolygonF inset = scene.view.map(square.outline);
        for (QPointF& corner : inset) {
            corner = centre + ((corner - centre) * 0.9);
        }
        painter.drawPolygon(inset);
    };
    // A pale line first, so that the mark shows on a dark square too.
    painter.setPen(roundPen(scene.theme.square, width * 1.7));
    painter.setBrush(Qt::NoBrush);
    outline();
    painter.setPen(roundPen(colour, width));
    const bool onRed =
        move.to().isOnRoute() && scene.squareAt(position.mover(), move.to().step()).safe;
    if (!onRed) {
        painter.setBrush(translucent(colour, highlighted ? 0.38 : 0.16));
    }
    outline();
}

void paintRings(QPainter& painter, const Scene& scene, const Position& position,
                const Guides& guides) {
    painter.setBrush(Qt::NoBrush);
    const double unit = scene.view.unit();
    for (const Move move : guides.moves) {
        if (!move.isPass()) {
            const Stack stack = stackAtEnd(scene, position, position.mover(), move, move.from());
            const double radius = stack.size * unit * 0.57;
            const double width = std::min(radius * 0.14, 4.5);
            painter.setPen(QPen(scene.theme.square, width * 1.8));
            painter.drawEllipse(scene.view.map(stack.centre), radius, radius);
            painter.setPen(QPen(scene.theme.boardGuide, width));
            painter.drawEllipse(scene.view.map(stack.centre), radius, radius);
        }
    }
}

/// A band from a dot where the piece set out, with a cross where it captured.
void paintTrail(QPainter& painter, const Scene& scene, const Position& position,
                const Trail& trail) {
    const QColor colour = seatLineColour(scene.colours[trail.seat], scene.theme.square);
    const QPolygonF way = trailOf(scene, position, trail.seat, trail.move);
    const double width = scene.badgeSize() * 0.5;
    const double strength = scene.theme.plain ? 0.55 : 0.36;
    painter.setPen(roundPen(translucent(colour, strength), width));
    painter.drawPolyline(way);
    painter.setPen(roundPen(colour, width * 1.1));
    painter.drawPoint(way.front());
    if (trail.captured) {
        const double arm = scene.view.unit() * 0.42;
        painter.setPen(roundPen(scene.theme.border, width * 0.5));
        for (const QPointF slant : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            painter.drawLine(way.back() - slant, way.back() + slant);
        }
    }
}

}  // namespace

void paintGuidesBelow(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (guides.route) {
        paintRouteArrows(painter, scene, *guides.route);
    }
    for (const Trail& trail : guides.trails) {
        paintTrail(painter, scene, position, trail);
    }
    for (int index = 0; index < std::ssize(guides.moves); ++index) {
        if (!guides.moves[index].isPass()) {
            paintLanding(painter, scene, position, guides.moves[index],
                         index == guides.highlighted);
        }
    }
    if (guides.highlighted && !guides.moves[*guides.highlighted].isPass()) {
        const QPolygonF trail =
            trailOf(scene, position, position.mover(), guides.moves[*guides.highlighted]);
        painter.setPen(roundPen(translucent(scene.theme.square, 0.8), scene.badgeSize() * 0.5));
        painter.drawPolyline(trail);
        paintDots(painter, trail, scene.theme.boardGuide, scene.badgeSize() * 0.32);
    }
    paintRings(painter, scene, position, guides);
    painter.restore();
}

void paintGuidesAbove(QPainter& painter, const Scene& scene, const Position& position,
                      const Guides& guides) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MoveBadge& badge : moveBadges(scene, position, guides.moves)) {
        const QColor fill = badge.atLanding ? scene.theme.onGuide : scene.theme.guide;
        const QColor ink = badge.atLanding ? scene.theme.guide : scene.theme.onGuide;
        drawKeycap(painter, badge.box.center(),
                   scene.badgeSize() * (badge.move == guides.highlighted ? litBadgeScale : 1),
                   badge.text, fill, ink, ink);
    }
    painter.restore();
}

void paintRoute(QPainter& painter, const Scene& scene, Seat seat) {
    const Route& route = scene.board().routes[seat];
    QPolygonF line;
    for (int step = route.firstStep; step <= route.turningStep.value_or(route.lastStep()); ++step) {
        line << scene.view.map(scene.squareAt(seat, step).centre);
    }
    const double width = std::min(scene.view.unit() * 0.13, 9.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(scene.theme.boardInk, width * 1.5));
    painter.drawPolyline(line);
    painter.setPen(roundPen(seatColour(scene.colours[seat]), width));
    painter.drawPolyline(line);
    for (qsizetype index = 1; index < line.size(); index += 3) {
        const QLineF way(line[index - 1], line[index]);
        const QPointF ahead = (way.p2() - way.p1()) * width * 1.7 / way.length();
        const QPointF aside(-ahead.y(), ahead.x());
        painter.setPen(roundPen(scene.theme.boardInk, width / 4));
        painter.setBrush(seatColour(scene.colours[seat]));
        painter.drawPolygon(QPolygonF(
            {way.center() - ahead + aside, way.center() + ahead, way.center() - ahead - aside}));
    }
    painter.restore();
}

}  // namespace vimanam
