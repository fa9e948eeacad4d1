#include "gui/help/pictures.h"

#include <QPainter>

#include <algorithm>
#include <utility>

#include "app/learn/examples.h"
#include "gui/board/backdrop.h"
#include "gui/board/dice_painter.h"
#include "gui/board/ground_painter.h"
#include "gui/board/guide_painter.h"
#include "gui/board/piece_layout.h"
#include "gui/board/piece_painter.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

constexpr QSize wholeBoardSize(330, 250);
constexpr QSize closeLookSize(330, 180);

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
    large.moveTo(std::min(0.0, std::max(large.left(), area.width() - large.width())),
                 std::min(0.0, std::max(large.top(), area.height() - large.height())));
    return {board, large};
}

void paintExample(QPainter& painter, const Look& look, const Rules& rules,
                  const RuleExample& example, const QRectF& area) {
    const Guides guides =
        example.move ? Guides{.route = 0, .moves = {*example.move}, .highlighted = 0} : Guides{};
    const Scene scene{rules, std::span(allColours).first(rules.traits().seats), look.theme(),
                      look.sprites(),
                      example.move ? closeView(rules, example, *example.move, area)
                                   : Viewport(rules.board(), area)};
    painter.fillRect(area, look.theme().table);
    paintGround(painter, scene);
    paintGuidesBelow(painter, scene, example.position, guides);
    // A route that walks back over its own squares would hide its own arrows.
    if (!example.move && !rules.board().routes.front().turningStep) {
        paintRoute(painter, scene, 0);
    }
    paintPieces(painter, scene, restingFrame(example.position));
    paintGuidesAbove(painter, scene, example.position, guides);
}

}  // namespace

Picture::Picture(QSize size, const QString& description, Paint paint)
    : size_(size), paint_(std::move(paint)) {
    setAccessibleName(description);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Picture::sizeHint() const {
    // The words need the room more than a picture does.
    return size_ * std::min(1.25, Look::of(this).scaled(100) / 100.0);
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    if (const double density = devicePixelRatioF();
        painted_.size() != size() * density || paintedIn_ != look.theme().name) {
        paintedIn_ = look.theme().name;
        painted_ = QPixmap(size() * density);
        painted_.setDevicePixelRatio(density);
        painted_.fill(Qt::transparent);
        QPainter painter(&painted_);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, look, rect());
    }
    QPainter(this).drawPixmap(0, 0, painted_);
}

Picture* throwPicture(const Dice& dice, const ThrowRow& row) {
    return new Picture({210, 38}, row.shows,
                       [dice, thrown = row.outcome.thrown](QPainter& painter, const Look& look,
                                                           const QRectF& area) {
                           paintThrow(painter, look, dice, thrown, area);
                       });
}

Picture* topicPicture(const std::shared_ptr<const Rules>& rules, RuleTopic topic) {
    if (topic == RuleTopic::Throwing) {
        return new Picture({closeLookSize.width(), 110}, Picture::tr("A picture of a throw"),
                           [rules](QPainter& painter, const Look& look, const QRectF& area) {
                               const Dice& dice = rules->dice();
                               paintThrow(painter, look, dice, dice.outcomes()[1].thrown, area);
                           });
    }
    const RuleExample example = exampleOf(*rules, topic);
    return new Picture(example.move ? closeLookSize : wholeBoardSize,
                       example.move ? Picture::tr("A picture of such a move")
                                    : Picture::tr("A picture of the board"),
                       [rules, example](QPainter& painter, const Look& look, const QRectF& area) {
                           paintExample(painter, look, *rules, example, area);
                       });
}

Picture* spritePicture(const std::vector<std::string>& sprites, const QString& description) {
    return new Picture({wholeBoardSize.width(), 140}, description,
                       [sprites](QPainter& painter, const Look& look, const QRectF& area) {
                           const QRectF inside = paintCloth(painter, look.theme(), look.sprites(),
                                                            area, area.height() / 8);
                           const double pitch =
                               inside.width() / static_cast<double>(sprites.size());
                           QPointF centre(inside.left() + (pitch / 2), inside.center().y());
                           for (const std::string& sprite : sprites) {
                               look.sprites().draw(painter, sprite, centre,
                                                   std::min(pitch, inside.height()) * 0.9);
                               centre.rx() += pitch;
                           }
                       });
}

}  // namespace vimanam
