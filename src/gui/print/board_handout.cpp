#include <QCoreApplication>
#include <QPainter>

#include <numbers>

#include "gui/board/ground_painter.h"
#include "gui/board/guide_painter.h"
#include "gui/board/piece_painter.h"
#include "gui/print/handout_bodies.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

constexpr double cutLineHeight = 58;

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

/// Each seat's arrows keep to their own corner of a square, since routes cross and meet.
void paintEveryRoute(QPainter& painter, const Scene& scene) {
    const int seats = scene.rules.traits().seats;
    for (Seat seat = 0; seat < seats; ++seat) {
        const Point aside = rotated({-0.19, -0.19}, 2 * std::numbers::pi * seat / seats);
        painter.save();
        painter.translate(QPointF(aside.x, aside.y) * scene.view.unit());
        paintGuidesBelow(painter, scene, scene.rules.start(), {.route = seat});
        painter.restore();
    }
}

void paintCutOuts(QPainter& painter, const Paper& page, const Scene& scene,
                  const BoardPagePlan& plan, int pieces) {
    const Traits& traits = scene.rules.traits();
    const double top = page.area.bottom() - (plan.rows * plan.pitch());
    painter.setPen(QPen(page.theme.softInk, 1.5, Qt::DashLine));
    painter.drawLine(QLineF(page.area.left(), top - 38, page.area.right(), top - 38));
    drawFitted(painter, {page.area.left(), top - 34, page.area.width(), 30},
               QCoreApplication::translate("Handout",
                                           "Cut along this line, stick the pieces on card, and "
                                           "then cut them out."),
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
        } else {
            page.sprites.draw(painter, "sun", centre, plan.pieceSize);
        }
        painter.setPen(QPen(page.theme.softInk, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, plan.pieceSize * 0.54, plan.pieceSize * 0.54);
    }
}

}  // namespace

void paintBoardPage(QPainter& painter, const Paper& page) {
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
    paintEveryRoute(painter, scene);
    paintGates(painter, scene, restingFrame(rules->start()));
    paintCutOuts(painter, page, scene, plan, pieces);
}

}  // namespace vimanam
