#include "gui/classroom/board_marks.h"

#include <QPainter>

#include <algorithm>
#include <map>

#include "gui/board/move_badges.h"
#include "gui/board/piece_layout.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

double markHeight(const Scene& scene) {
    return std::clamp(scene.view.unit() * 0.55, 16.0, 52.0);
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
        drawBadge(painter, scene.view.map(board.squares[square].centre), markHeight(scene), name,
                  scene.theme.square, scene.theme.boardInk);
    }
}

void paintPieceSteps(QPainter& painter, const Scene& scene, const Frame& frame, Seat seat) {
    if (!scene.rules.traits().piecesAreAlike()) {
        return;  // The number would hide which piece it is.
    }
    const auto lifted = frame.flight ? std::optional(frame.flight->piece) : std::nullopt;
    for (const Stack& stack : layOut(scene.rules, frame.position, lifted)) {
        const bool hasRoom = stack.size * scene.view.unit() > markHeight(scene) * 1.2;
        if (stack.piece.seat == seat && stack.place.isOnRoute() && hasRoom) {
            const Colour colour = scene.colours[seat];
            drawBadge(painter, scene.view.map(stack.centre), markHeight(scene),
                      QString::number(stack.place.step()), seatColour(colour),
                      isLight(colour) ? Qt::black : Qt::white);
        }
    }
}

Stack stackHolding(const Scene& scene, const Position& position, Piece piece) {
    return stackFor(scene.rules, position, piece, position.at(piece));
}

/// Each goes to the side of its piece where it covers least of the pieces and the other marks.
void paintTags(QPainter& painter, const Scene& scene, const BoardMarks& marks) {
    const double unit = scene.view.unit();
    const double height = std::max(markHeight(scene), 24.0);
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
                if (marks.steps) {
                    paintPieceSteps(painter, scene, frame, *marks.steps);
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
