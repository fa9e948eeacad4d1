#include "gui/board/piece_painter.h"

#include <QPainter>

#include <numbers>
#include <set>

#include "gui/board/ground_painter.h"
#include "gui/board/piece_layout.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

const QColor badgeCream(0xFB, 0xF3, 0xDE);

double eased(double part) {
    return part * part * (3 - (2 * part));
}

void paintPiece(QPainter& painter, const Scene& scene, Piece piece, QPointF centre, double size,
                double scale = 1) {
    const Traits& traits = scene.rules.traits();
    scene.sprites.drawPiece(painter, scene.colours[piece.seat],
                            traits.piecesAreAlike() ? "" : traits.pieceNames[piece.index], centre,
                            size, scale);
}

/// Two leaves across the way in, which swing forwards, and a lock that fades as they do.
void paintGate(QPainter& painter, const Scene& scene, Seat seat, int step, double open) {
    const QLineF way(scene.view.map(scene.squareAt(seat, step - 1).centre),
                     scene.view.map(scene.squareAt(seat, step).centre));
    const double unit = scene.view.unit();
    const double thickness = std::min(unit * 0.15, 4 + (unit * 0.06));
    painter.save();
    painter.translate(way.center());
    painter.rotate(-way.angle());
    for (const int side : {-1, 1}) {
        const QPointF post(0, side * unit * 0.5);
        const double swing = eased(open) * std::numbers::pi / 2;
        const double length = unit * (0.5 - (0.14 * open));
        const QLineF leaf(post,
                          post + (QPointF(std::sin(swing), -side * std::cos(swing)) * length));
        painter.setPen(roundPen(scene.theme.boardInk, thickness + (2 * scene.lineWidth())));
        painter.drawLine(leaf);
        painter.setPen(roundPen(seatColour(scene.colours[seat]), thickness));
        painter.drawLine(leaf);
    }
    painter.restore();
    if (open < 1) {
        painter.setOpacity(1 - (open * open * open));
        const double grown = 1 + (1.6 * open);
        scene.sprites.draw(painter, open > 0 ? "unlocked" : "locked", way.center(),
                           scene.badgeSize() * 1.2, {0, grown, grown});
        painter.setOpacity(1);
    }
}

QPointF sunAt(const Scene& scene, int step) {
    const Route& route = scene.board().routes.front();
    return scene.view.map(step < route.firstStep || step > route.lastStep()
                              ? scene.board().sunRest.value_or(Point{})
                              : scene.squareAt(0, step).centre);
}

void paintSun(QPainter& painter, const Scene& scene, double sun) {
    const int step = static_cast<int>(sun);
    const QLineF way(sunAt(scene, step), sunAt(scene, step + 1));
    const bool resting = step < 1 || step > scene.board().routes.front().lastStep();
    scene.sprites.draw(painter, "sun", way.pointAt(eased(sun - step)),
                       scene.view.unit() * (resting && sun == step ? 0.95 : 1.24));
}

/// On a route that doubles back, a pointer shows which way a piece that follows it is going.
void paintHeading(QPainter& painter, const Scene& scene, const Stack& stack) {
    const Route& route = scene.board().routes[stack.piece.seat];
    const int step = stack.place.step();
    if (!route.turningStep || !stack.place.isOnRoute() ||
        scene.rules.start().at(stack.piece).isOnRoute()) {
        return;
    }
    const Point ahead = step < route.lastStep() ? scene.squareAt(stack.piece.seat, step + 1).centre
                                                : scene.board().sunRest.value_or(Point{});
    const QLineF way(scene.view.map(scene.squareAt(stack.piece.seat, step).centre),
                     scene.view.map(ahead));
    const double size = stack.size * scene.view.unit();
    painter.save();
    painter.translate(scene.view.map(stack.centre));
    painter.rotate(-way.angle());
    painter.setPen(roundPen(outlineInk, size * 0.035));
    painter.setBrush(step < *route.turningStep ? QColor(Qt::white) : QColor(0xE8, 0x4A, 0x2F));
    painter.drawPolygon(
        QPolygonF({{size * 0.66, 0}, {size * 0.38, -size * 0.19}, {size * 0.38, size * 0.19}}));
    painter.restore();
}

void paintStackMarks(QPainter& painter, const Scene& scene, const Position& position,
                     const Stack& stack, bool shielded) {
    const QPointF centre = scene.view.map(stack.centre);
    const double size = stack.size * scene.view.unit();
    const double badge =
        std::min(scene.badgeSize(), std::max(size * 0.62, scene.badgeSize() * 0.8));
    if (stack.count > 1) {
        // Where two stacks share a square, each count takes a free corner and its side's colour.
        const Colour colour = scene.colours[stack.piece.seat];
        const bool shares = stack.side != 0;
        const QPointF outwards = outwardsOf(scene, stack);
        const QPointF offset =
            shares ? QPointF(-0.78 * outwards.x(), 0.14 * outwards.y()) : QPointF(0.26, 0.28);
        const QColor ink = shares && !isLight(colour) ? badgeCream : outlineInk;
        drawBadge(painter, centre + (offset * size), badge,
                  QChar(0xD7) + QString::number(stack.count),
                  shares ? seatColour(colour) : badgeCream, ink, ink);
    }
    const PieceState state = scene.rules.stateOf(position, stack.piece);
    const QPointF corner = centre + QPointF(size * 0.3, -size * 0.32);
    if (state == PieceState::Hunted) {
        scene.sprites.draw(painter, "target", corner, size * 0.55);
    } else if (state == PieceState::Guarded && shielded) {
        const Point middle = scene.squareAt(stack.piece.seat, stack.place.step()).centre;
        scene.sprites.draw(painter, "shield", stack.count > 1 ? corner : scene.view.map(middle),
                           badge);
    }
}

Stack flightEnd(const Scene& scene, const Frame& frame, Piece piece, Place place, bool rests) {
    if (rests || !place.isOnRoute()) {
        return stackFor(scene.rules, frame.position, piece, place);
    }
    return {.centre = scene.squareAt(piece.seat, place.step()).centre,
            .size = scene.board().pieceSize};
}

void paintFlight(QPainter& painter, const Scene& scene, const Frame& frame, const Flight& flight) {
    const Stack from = flightEnd(scene, frame, flight.piece, flight.from, flight.restsAtFrom);
    const Stack to = flightEnd(scene, frame, flight.piece, flight.to, flight.restsAtTo);
    const QLineF way(scene.view.map(from.centre), scene.view.map(to.centre));
    const double unit = scene.view.unit();
    // A counted hop rests on its square for the last part of its time.
    const double part = std::min(1.0, flight.progress / (flight.count > 0 ? 0.78 : 1));
    const double height = std::sin(part * std::numbers::pi);
    const double full = scene.board().pieceSize;
    const double size = (from.size + ((to.size - from.size) * part)) / full;
    if (flight.captured && part < 0.6) {
        painter.setPen(QPen(translucent(scene.theme.highlight, 1 - (part / 0.6)), unit * 0.14));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(way.p1(), unit * (0.4 + (1.5 * part)), unit * (0.4 + (1.5 * part)));
    }
    const QPointF ground = way.pointAt(eased(part));
    const QPointF centre = ground - QPointF(0, height * ((unit * 0.18) + (way.length() * 0.12)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(Qt::black, 0.2 * height));
    painter.drawEllipse(ground, unit * full * size * 0.42, unit * full * size * 0.34);
    paintPiece(painter, scene, flight.piece, centre, full * unit,
               size * (1 + (height * (flight.captured ? 0.5 : 0.16))));
    if (flight.count > 0) {
        drawBadge(painter, centre - QPointF(0, (unit * full * 0.5) + (scene.badgeSize() * 0.6)),
                  scene.badgeSize() * 1.25, QString::number(flight.count), badgeCream, outlineInk,
                  outlineInk);
    }
}

}  // namespace

QPointF outwardsOf(const Scene& scene, const Stack& stack) {
    if (stack.side == 0) {
        return {-1, -1};
    }
    return QPointF(scene.view.isTurned() ? -1 : 1, 1) * stack.side;
}

void paintGates(QPainter& painter, const Scene& scene, const Frame& frame) {
    for (Seat seat = 0; seat < frame.position.seats(); ++seat) {
        if (const std::optional<int> step = scene.board().routes[seat].gateStep) {
            paintGate(painter, scene, seat, *step, frame.gates[seat]);
        }
    }
}

void paintPieces(QPainter& painter, const Scene& scene, const Frame& frame,
                 const std::optional<Carry>& carry) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintGates(painter, scene, frame);
    if (scene.rules.traits().hasSun) {
        paintSun(painter, scene, frame.sun);
    }
    std::optional<Piece> lifted;
    Position resting = frame.position;
    if (frame.flight || carry) {
        lifted = frame.flight ? frame.flight->piece : carry->piece;
        resting.put(*lifted, Place::off());
    }
    const std::vector<Stack> stacks = layOut(scene.rules, frame.position, lifted);
    for (const Stack& stack : stacks) {
        const double size = stack.size * scene.view.unit();
        for (int under = std::min(stack.count, 3) - 1; under >= 0; --under) {
            paintPiece(painter, scene, stack.piece,
                       scene.view.map(stack.centre) + QPointF(0, under * size * 0.07), size);
        }
    }
    std::set<std::pair<Seat, const Square*>> shielded;
    for (const Stack& stack : stacks) {
        // One shield speaks for a side's whole group on a square.
        const Seat seat = stack.piece.seat;
        const bool first = stack.place.isOnRoute() &&
                           shielded.emplace(seat, &scene.squareAt(seat, stack.place.step())).second;
        paintHeading(painter, scene, stack);
        paintStackMarks(painter, scene, resting, stack, first);
    }
    if (frame.flight) {
        paintFlight(painter, scene, frame, *frame.flight);
    } else if (carry) {
        paintPiece(painter, scene, carry->piece, carry->at,
                   scene.board().pieceSize * scene.view.unit(), 1.15);
    }
    painter.restore();
}

void paintPosition(QPainter& painter, const Scene& scene, const Position& position) {
    paintGround(painter, scene);
    paintPieces(painter, scene, restingFrame(position));
}

}  // namespace vimanam
