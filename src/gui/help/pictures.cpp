#include "gui/help/pictures.h"

#include <QPainter>

#include <algorithm>
#include <utility>

#include "app/learn/examples.h"
#include "gui/board/dice_painter.h"
#include "gui/board/illustrations.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

constexpr QSize wholeBoardSize(330, 250);
constexpr QSize closeLookSize(330, 180);

}  // namespace

Picture::Picture(QSize size, const QString& description, Paint paint) : size_(size) {
    setPaint(std::move(paint));
    setAccessibleName(description);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Picture::sizeHint() const {
    // The words need the room more than a picture does.
    return size_ * std::min(1.25, Look::of(this).scaled(100) / 100.0);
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
                           paintExample(painter, look.theme(), look.sprites(), *rules, example,
                                        area);
                       });
}

Picture* spritePicture(const std::vector<std::string>& sprites, const QString& description) {
    return new Picture({wholeBoardSize.width(), 140}, description,
                       [sprites](QPainter& painter, const Look& look, const QRectF& area) {
                           paintSpriteRow(painter, look.theme(), look.sprites(), sprites, area);
                       });
}

}  // namespace vimanam
