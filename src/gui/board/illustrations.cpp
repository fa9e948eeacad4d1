#include "gui/board/illustrations.h"

#include <QPointF>

#include <algorithm>
#include <span>

#include "core/board.h"
#include "core/move.h"
#include "core/position.h"
#include "core/setup.h"
#include "gui/board/backdrop.h"
#include "gui/board/frame.h"
#include "gui/board/ground_painter.h"
#include "gui/board/guide_painter.h"
#include "gui/board/piece_layout.h"
#include "gui/board/piece_painter.h"
#include "gui/board/scene.h"
#include "gui/board/viewport.h"

namespace vimanam {
namespace {

/// A view of the board that is larger than the area, with the move in the middle if it can be.
Viewport closeView(const Rules& rules, const RuleExample& example, Move move, const QRectF& area) {
    const Board& board = rules.board();
    const Piece piece{example.position.mover(), move.piece()};
    const Viewport whole(board, QRectF(0, 0, 1300, 1000));
    const QRectF span =
        QRectF(whole.map(stackFor(rules, example.position, piece, move.from()).centre),
               whole.map(stackFor(rules, example.position, piece, move.to()).centre))
            .normalized();
    const double margin = 2 * whole.unit();
    const double zoom = std::max(area.width() / whole.area().width(),
                                 std::min(area.width() / (span.width() + (3 * margin)),
                                          area.height() / (span.height() + margin)));
    QRectF large(area.center() - (span.center() * zoom), whole.area().size() * zoom);
    const double border = board.borderWidth * whole.unit() * zoom;
    large.moveTo(std::min(-border, std::max(large.left(), area.width() - large.width() + border)),
                 std::min(-border, std::max(large.top(), area.height() - large.height() + border)));
    return {board, large};
}

}  // namespace

void paintExample(QPainter& painter, const Theme& theme, const Sprites& sprites, const Rules& rules,
                  const RuleExample& example, const QRectF& area) {
    const Guides guides =
        example.move ? Guides{.route = 0, .moves = {*example.move}, .highlighted = 0} : Guides{};
    const Scene scene{rules, std::span(allColours).first(rules.traits().seats), theme, sprites,
                      example.move ? closeView(rules, example, *example.move, {{}, area.size()})
                                   : Viewport(rules.board(), {{}, area.size()})};
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(area, theme.table);
    painter.translate(area.topLeft());
    paintGround(painter, scene);
    paintGuidesBelow(painter, scene, example.position, guides);
    // A route that walks back over its own squares would hide its own arrows.
    if (!example.move && !rules.board().routes.front().turningStep) {
        paintRoute(painter, scene, 0);
    }
    paintPieces(painter, scene, restingFrame(example.position));
    painter.restore();
    if (example.move) {
        painter.setPen(QPen(theme.softInk, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void paintSpriteRow(QPainter& painter, const Theme& theme, const Sprites& sprites,
                    const std::vector<std::string>& row, const QRectF& area) {
    const QRectF inside = paintCloth(painter, theme, sprites, area, area.height() / 8);
    const double pitch = inside.width() / static_cast<double>(row.size());
    QPointF centre(inside.left() + (pitch / 2), inside.center().y());
    for (const std::string& sprite : row) {
        sprites.draw(painter, sprite, centre, std::min(pitch, inside.height()) * 0.9);
        centre.rx() += pitch;
    }
}

}  // namespace vimanam
