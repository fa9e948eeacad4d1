#include <QChar>
#include <QCoreApplication>
#include <QFont>
#include <QPainter>
#include <QStringList>

#include <algorithm>
#include <numbers>

#include "app/wording/terms.h"
#include "core/board.h"
#include "core/error.h"
#include "gui/board/ground_painter.h"
#include "gui/board/guide_painter.h"
#include "gui/board/piece_painter.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/theme/drawing.h"
#include "gui/theme/theme.h"

namespace vimanam {
namespace {

constexpr double noteHeight = 56;
/// With the note above it.
constexpr double cutLineHeight = noteHeight + 44;

/// Where the board lies, and the grid of pieces below it.
struct BoardPagePlan {
    QRectF board;
    double pieceSize = 0;
    int abreast = 1;
    int rows = 1;

    [[nodiscard]] double pitch() const { return pieceSize * 1.16; }
};

/// The largest board that leaves room for its pieces.
BoardPagePlan planBoardPage(const QRectF& area, const Board& board, int pieces) {
    const QSizeF units(board.outerWidth(), board.outerHeight());
    BoardPagePlan plan;
    for (int percent = 100; percent > 0; --percent) {
        const double unit = area.width() / units.width() * percent / 100;
        plan.board = {area.topLeft(), units * unit};
        plan.board.translate((area.width() - plan.board.width()) / 2, 0);
        plan.pieceSize = board.pieceSize * unit;
        plan.abreast = std::max(1, static_cast<int>(area.width() / plan.pitch()));
        plan.rows = (pieces + plan.abreast - 1) / plan.abreast;
        if (plan.board.height() + cutLineHeight + (plan.rows * plan.pitch()) <= area.height()) {
            break;
        }
    }
    return plan;
}

/// Two seats' arrows keep to their own corners of a square, since routes cross and meet. More could
/// not be told apart, so only the first seat's are drawn, and the key says so.
void paintEveryRoute(QPainter& painter, const Scene& scene) {
    const int seats = scene.rules.traits().seats;
    for (Seat seat = 0; seat < (seats == 2 ? 2 : 1); ++seat) {
        const Point aside = seats == 2 ? rotated({0.19, -0.19}, std::numbers::pi * seat) : Point{};
        painter.save();
        painter.translate(QPointF(aside.x, aside.y) * scene.view.unit());
        paintGuidesBelow(painter, scene, scene.rules.start(), {.route = seat});
        painter.restore();
    }
}

void paintSideMark(QPainter& painter, const Scene& scene, Seat seat, QPointF centre,
                   const QString& text, double height) {
    drawBadge(painter, centre, height, text, Qt::white, Qt::black,
              seatLineColour(scene.colours[seat], Qt::white));
}

/// Each side's piece and number, so that no colour is needed to tell whose is whose.
void paintKeyToSides(QPainter& painter, const Paper& row, const Scene& scene) {
    const int seats = scene.rules.traits().seats;
    QRectF cell(row.area.topLeft(),
                QSizeF(row.area.width() / std::max(seats, 4), row.area.height()));
    for (Seat seat = 0; seat < seats; ++seat) {
        const double size = cell.height() * 0.8;
        row.sprites.drawPiece(painter, scene.colours[seat], "",
                              {cell.left() + (size / 2), cell.center().y()}, size);
        writeOnPaper(painter, cell.adjusted(size + 8, 0, 0, 0), row.handout.say([&] {
            return QString("%1: %2").arg(seat + 1).arg(colourTitle(scene.colours[seat]));
        }),
                     paperFont(22, QFont::Bold), row.theme.ink);
        cell.translate(cell.width(), 0);
    }
}

void paintCutOuts(QPainter& painter, const Paper& page, const Scene& scene,
                  const BoardPagePlan& plan, int pieces) {
    const Traits& traits = scene.rules.traits();
    const double top = page.area.bottom() - (plan.rows * plan.pitch());
    painter.setPen(QPen(page.theme.softInk, 1.5, Qt::DashLine));
    painter.drawLine(QLineF(page.area.left(), top - 38, page.area.right(), top - 38));
    writeOnPaper(
        painter, {page.area.left(), top - 34, page.area.width(), 30},
        page.handout
            .say([] {
                return QCoreApplication::translate(
                    "Handout",
                    "Cut along this line, stick the pieces on card, and then cut them out.");
            })
            .replace(QChar::LineSeparator, ' '),
        paperFont(19), page.theme.softInk);
    const int abreast = (pieces + plan.rows - 1) / plan.rows;
    for (int index = 0; index < pieces; ++index) {
        const int row = index / abreast;
        const QPointF centre(page.area.left() + (((index % abreast) + 0.5) * plan.pitch()),
                             top + ((row + 0.5) * plan.pitch()));
        if (const Seat seat = index / traits.piecesPerSeat; seat < traits.seats) {
            page.sprites.drawPiece(
                painter, scene.colours[seat],
                traits.piecesAreAlike() ? "" : traits.pieceNames[index % traits.piecesPerSeat],
                centre, plan.pieceSize);
            paintSideMark(painter, scene, seat, centre + (QPointF(0.26, 0.26) * plan.pieceSize),
                          QString::number(seat + 1), plan.pieceSize * 0.36);
        } else {
            page.sprites.draw(painter, "sun", centre, plan.pieceSize);
        }
        painter.setPen(QPen(page.theme.softInk, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, plan.pieceSize * 0.54, plan.pieceSize * 0.54);
    }
}

void paintBoardPage(QPainter& painter, const Paper& whole) {
    constexpr double keyHeight = 56;
    const Paper page = whole.part(whole.area.adjusted(0, keyHeight, 0, 0));
    const std::shared_ptr<const Rules> rules = page.handout.setup.rules.build();
    const Traits& traits = rules->traits();
    const int pieces = (traits.seats * traits.piecesPerSeat) + (traits.hasSun ? 1 : 0);
    BoardPagePlan plan = planBoardPage(page.area, rules->board(), pieces);
    const double spare =
        page.area.height() - plan.board.height() - cutLineHeight - (plan.rows * plan.pitch());
    plan.board.translate(0, spare / 2);
    const std::vector<Colour> colours = coloursOf(page.handout.setup);
    const Scene scene{*rules, colours, page.theme, page.sprites,
                      Viewport(rules->board(), plan.board)};
    paintGround(painter, scene);
    paintSides(painter, page, scene);
    paintKeyToSides(painter,
                    page.part({page.area.left(), plan.board.top() - keyHeight, page.area.width(),
                               keyHeight - 4}),
                    scene);
    if (traits.seats > 2) {
        writeOnPaper(painter,
                     {page.area.left(), plan.board.bottom() + 4, page.area.width(), noteHeight - 4},
                     page.handout.say(arrowsNote()), paperFont(19), page.theme.ink);
    }
    paintCutOuts(painter, page, scene, plan, pieces);
}

}  // namespace

Message arrowsNote() {
    return translate("Paper",
                     "The arrows show the way of side 1. Each other side goes round the same way, "
                     "from its own start.");
}

void paintSides(QPainter& painter, const Paper& page, const Scene& scene) {
    paintEveryRoute(painter, scene);
    paintGates(painter, scene, restingFrame(scene.rules.start()));
    const Board& board = scene.board();
    const double unit = scene.view.unit();
    const double height = std::clamp(unit * 0.36, 22.0, 36.0);
    const auto mark = [&](Seat seat, QPointF centre, const Message& words, bool isShared) {
        const QStringList lines = page.handout.say(words).split(QChar::LineSeparator);
        for (const QString& line : lines) {
            paintSideMark(painter, scene, seat, centre,
                          isShared ? line : line + ' ' + QString::number(seat + 1), height);
            centre.ry() += height;
        }
    };
    const bool startsTogether =
        board.routes.front().squares.front() == board.routes.back().squares.front();
    for (Seat seat = 0; seat < scene.rules.traits().seats; ++seat) {
        const Route& route = board.routes[seat];
        //: On a board, with a side's number after it.
        mark(seat, scene.view.map(scene.squareAt(seat, route.firstStep).centre),
             translate("Paper", "Start"), startsTogether);
        if (route.gateStep) {
            const QLineF way(scene.view.map(scene.squareAt(seat, *route.gateStep - 1).centre),
                             scene.view.map(scene.squareAt(seat, *route.gateStep).centre));
            // Beside the lock, and clear of the name in the top of a square.
            const bool isAcross = std::abs(way.dx()) > std::abs(way.dy());
            mark(seat, way.center() + QPointF(0, height * (isAcross ? 1.1 : -1.1)),
                 translate("Paper", "Gate"), false);
        }
        const bool hasNoTray = board.finishes[seat].shape == Yard::Shape::Unmarked;
        //: The place on a board where pieces end their race.
        mark(seat,
             scene.view.map(hasNoTray ? board.squares[route.squares.back()].centre
                                      : board.finishes[seat].centre),
             translate("Paper", "Finish"), hasNoTray);
        if (board.homes[seat].shape != Yard::Shape::Unmarked) {
            mark(seat, scene.view.map(board.homes[seat].centre), translate("Paper", "Home"), false);
        }
    }
}

PaperPages boardPages(const Handout& handout) {
    return {{handout.say([&handout] { return rulesTitle(handout.setup.rules); }), paintBoardPage}};
}

}  // namespace vimanam
