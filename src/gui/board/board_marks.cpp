#include "gui/board/board_marks.h"

#include <QChar>
#include <QLineF>
#include <QPainter>
#include <QPen>
#include <QPointF>
#include <QPolygonF>
#include <QRectF>
#include <QSizeF>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "app/wording/terms.h"
#include "classroom/marks.h"
#include "gui/board/frame.h"
#include "gui/board/move_badges.h"
#include "gui/board/piece_layout.h"
#include "gui/board/scene.h"
#include "gui/theme/drawing.h"
#include "gui/theme/theme.h"

namespace vimanam {
namespace {

double markHeight(const Scene& scene, const BoardMarks& marks) {
    return std::clamp(scene.view.unit() * marks.size, 16.0, 52.0);
}

void paintSquareNames(QPainter& painter, const Scene& scene, const Position& position,
                      const BoardMarks& marks) {
    const Board& board = scene.board();
    std::map<SquareId, QString> names;
    if (marks.steps) {
        const Route& route = board.routes[*marks.steps];
        for (int step = route.firstStep; step <= route.lastStep(); ++step) {
            names.emplace(route.squareAt(step), QString::number(step));
        }
    }
    const bool lettered = marks.letters && hasLetters(board);
    for (SquareId square = 0; lettered && square < std::ssize(board.squares); ++square) {
        if (const std::string& label = board.squares[square].label; !label.empty()) {
            names[square] = QString::fromStdString(label);
        }
    }
    for (const Stack& stack : layOut(scene.rules, position)) {
        if (stack.place.isOnRoute()) {
            names.erase(board.routes[stack.piece.seat].squareAt(stack.place.step()));
        }
    }
    for (const auto& [square, name] : names) {
        drawBadge(painter, scene.view.map(board.squares[square].centre), markHeight(scene, marks),
                  name, scene.theme.square, scene.theme.boardInk);
    }
}

void paintPieceSteps(QPainter& painter, const Scene& scene, const Frame& frame,
                     const BoardMarks& marks) {
    if (!scene.rules.traits().piecesAreAlike()) {
        return;  // The number would hide which piece it is.
    }
    const Seat seat = *marks.steps;
    const double unit = scene.view.unit();
    const double height = markHeight(scene, marks);
    const auto lifted = frame.flight ? std::optional(frame.flight->piece) : std::nullopt;
    for (const Stack& stack : layOut(scene.rules, frame.position, lifted)) {
        if (stack.piece.seat == seat && stack.place.isOnRoute()) {
            // On a piece that is too small for it, it moves to the corner of the square.
            const bool hasRoom = stack.size * unit > height * 1.15;
            const QPointF corner = scene.view.map(scene.squareAt(seat, stack.place.step()).centre) +
                                   (QPointF(0.36, -0.36) * unit);
            const Colour colour = scene.colours[seat];
            drawBadge(painter, hasRoom ? scene.view.map(stack.centre) : corner,
                      hasRoom ? height : std::min(height, std::max(unit * 0.36, 16.0)),
                      QString::number(stack.place.step()), seatColour(colour),
                      isLight(colour) ? Qt::black : Qt::white,
                      hasRoom ? Qt::transparent : Qt::black);
        }
    }
}

void paintFloorNames(QPainter& painter, const Scene& scene) {
    const double unit = scene.view.unit();
    for (SquareId square = 0; square < std::ssize(scene.board().squares); ++square) {
        drawBadge(
            painter,
            scene.view.map(scene.board().squares[square].centre) + (QPointF(-0.28, -0.35) * unit),
            unit * 0.27, floorName(scene.board(), square), Qt::white, Qt::black, Qt::black);
    }
}

/// A side with nothing on the board has its arrow where its route begins.
void paintDirections(QPainter& painter, const Scene& scene, const Position& position) {
    const double size = std::clamp(scene.view.unit() * 0.27, 9.0, 20.0);
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        const Route& route = scene.board().routes[seat];
        std::set<int> steps;
        for (const Place place : position.pieces(seat)) {
            if (place.isOnRoute() && place.step() < route.lastStep()) {
                steps.insert(place.step());
            }
        }
        for (const int step : steps.empty() ? std::set{route.firstStep} : steps) {
            const QLineF way(scene.view.map(scene.squareAt(seat, step).centre),
                             scene.view.map(scene.squareAt(seat, step + 1).centre));
            const QPointF ahead = (way.p2() - way.p1()) * size / way.length();
            const QPointF aside(-ahead.y(), ahead.x());
            const QPointF foot = way.pointAt(0.42);
            painter.setPen(roundPen(scene.theme.boardInk, size * 0.16));
            painter.setBrush(seatColour(scene.colours[seat]));
            painter.drawPolygon(QPolygonF({foot + aside, foot + (ahead * 1.25), foot - aside}));
        }
    }
}

Stack stackHolding(const Scene& scene, const Position& position, Piece piece) {
    return stackFor(scene.rules, position, piece, position.at(piece));
}

/// Each goes to the side of its piece where it covers least of the pieces and the other marks.
void paintTags(QPainter& painter, const Scene& scene, const BoardMarks& marks) {
    const double unit = scene.view.unit();
    const double height = std::max(markHeight(scene, marks), 24.0);
    const auto around = [](QPointF centre, QSizeF size) {
        return QRectF(centre - QPointF(size.width() / 2, size.height() / 2), size);
    };
    std::vector<QRectF> taken;
    for (const Stack& stack : layOut(scene.rules, marks.tagged)) {
        taken.push_back(around(scene.view.map(stack.centre), QSizeF(unit, unit) * stack.size));
    }
    for (const MoveBadge& badge : moveBadges(scene, marks.tagged, marks.moves)) {
        taken.push_back(badge.box);
    }
    const auto covered = [&](const QRectF& box) {
        double area = scene.view.area().contains(box) ? 0 : box.width() * box.height();
        for (const QRectF& other : taken) {
            area += (box & other).width() * (box & other).height();
        }
        return qRound(area);
    };
    for (const BoardMarks::Tag& tag : marks.tags) {
        const QPointF centre = scene.view.map(stackHolding(scene, marks.tagged, tag.piece).centre);
        const QSizeF size(height * 2.3, height);
        const QPointF up(0, (unit * 0.55) + (size.height() / 2));
        const QPointF across((unit * 0.55) + (size.width() / 2), 0);
        const QRectF box =
            std::min({around(centre - up, size), around(centre + up, size),
                      around(centre + across, size), around(centre - across, size)},
                     [&](const QRectF& a, const QRectF& b) { return covered(a) < covered(b); });
        taken.push_back(box);
        const QLineF way(centre, box.center());
        painter.setPen(roundPen(scene.theme.boardInk, height * 0.2));
        painter.drawLine(way.pointAt(unit * 0.38 / way.length()), way.p2());
        drawBadge(painter, box.center(), height, tag.text, scene.theme.boardInk, scene.theme.cloth,
                  scene.theme.cloth);
    }
}

void paintRing(QPainter& painter, const Scene& scene, const Stack& stack) {
    const double radius = stack.size * scene.view.unit() * 0.62;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(scene.theme.square, 9), QPen(scene.theme.boardGuide, 5)}) {
        painter.setPen(pen);
        painter.drawEllipse(scene.view.map(stack.centre), radius, radius);
    }
}

}  // namespace

Layers layersFor(const BoardMarks& marks) {
    return {[marks](QPainter& painter, const Scene& scene, const Frame& frame) {
                painter.setRenderHint(QPainter::Antialiasing);
                if (marks.steps < frame.position.seats()) {
                    paintSquareNames(painter, scene, frame.position, marks);
                }
            },
            [marks](QPainter& painter, const Scene& scene, const Frame& frame) {
                if (marks.floorNames) {
                    paintFloorNames(painter, scene);
                }
                if (marks.directions && !scene.board().routes.front().turningStep) {
                    paintDirections(painter, scene, frame.position);
                }
                if (marks.steps) {
                    paintPieceSteps(painter, scene, frame, marks);
                }
                if (!frame.flight && frame.position == marks.tagged) {
                    paintTags(painter, scene, marks);
                }
                if (marks.ringed) {
                    paintRing(painter, scene, stackHolding(scene, frame.position, *marks.ringed));
                }
            }};
}

bool hasLetters(const Board& board) {
    return std::any_of(board.squares.begin(), board.squares.end(), [](const Square& square) {
        return !square.label.empty() && QChar(square.label.front()).isLetter();
    });
}

void showPosition(BoardView& view, std::shared_ptr<const Rules> rules, const Setup& setup,
                  const Position& position) {
    view.setGame(std::move(rules), coloursOf(setup));
    view.setFrame(restingFrame(position));
}

}  // namespace vimanam
