#include "gui/board/dice_mat.h"

#include <QPainter>
#include <QRadialGradient>

#include "app/wording/terms.h"
#include "gui/board/dice_painter.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

DiceMat::DiceMat(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void DiceMat::setGame(std::shared_ptr<const Rules> rules, std::vector<Colour> colours) {
    if (rules == rules_ && colours == colours_) {
        return;
    }
    if (rules != rules_) {
        frame_ = {};
    }
    rules_ = std::move(rules);
    colours_ = std::move(colours);
    update();
}

void DiceMat::setFrame(const DiceFrame& frame) {
    if (std::exchange(frame_, frame) != frame) {
        update();
    }
}

QSize DiceMat::minimumSizeHint() const {
    return {0, 84};
}

void DiceMat::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    const Theme& theme = look.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole = rect();
    QRadialGradient light(whole.center(), whole.width() * 0.6);
    light.setColorAt(0, theme.mat.lighter(theme.plain ? 100 : 122));
    light.setColorAt(1, theme.mat.darker(theme.plain ? 100 : 112));
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(whole, 12, 12);
    painter.setPen(QPen(translucent(theme.highlight, 0.8), 1.2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(whole.adjusted(6, 6, -6, -6), 8, 8);
    if (!rules_) {
        return;
    }

    // While a real throw is awaited, the last one fades so that nobody copies it.
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    QRectF floor = whole.adjusted(12, 10, -13, -10);
    QRectF side = floor;
    floor.setWidth(floor.width() * (look.smallestText() > 0 ? 0.56 : 0.69));
    side.setLeft(floor.right());
    if (!frame_.thrown) {
        floor.moveCenter(whole.center());
    }
    paintDice(painter, look.sprites(), rules_->dice(), frame_, floor);
    if (frame_.thrown && frame_.tumble >= 1) {
        paintValue(painter, side);
    }
}

void DiceMat::paintValue(QPainter& painter, const QRectF& box) const {
    const Look& look = Look::of(this);
    const Dice& dice = rules_->dice();
    const Outcome* const outcome = dice.find(frame_.thrown.value_or(Throw{}));
    if (outcome == nullptr) {
        return;
    }
    const double figure = std::min(box.height() * 0.55, box.width() * 0.74);
    const double caption = std::min<double>(box.height() - figure, look.scaled(36));
    const double coin = box.height() - figure - caption >= 22 ? 22 : 0;
    const double top = box.center().y() - ((coin + figure + caption) / 2);
    if (coin > 0) {
        look.sprites().drawPiece(painter, colours_[frame_.thrower], "",
                                 {box.center().x(), top + (coin / 2)}, coin);
    }
    drawElided(painter, QRectF(box.left(), top + coin, box.width(), figure),
               QString::number(outcome->thrown.value), serifFont(figure), look.theme().onMat,
               Qt::AlignCenter);
    drawFitted(painter, QRectF(box.left(), top + coin + figure, box.width(), caption),
               marksText(dice.kind(), outcome->marks), look.font(13), look.theme().onMat,
               Qt::AlignHCenter | Qt::AlignTop);
}

}  // namespace vimanam
