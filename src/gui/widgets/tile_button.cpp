#include "gui/widgets/tile_button.h"

#include <QPainter>
#include <QResizeEvent>

#include <algorithm>

#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

TileButton::TileButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TileButton::setDetail(const QString& detail) {
    setAccessibleDescription(detail);
    updateGeometry();
    update();
}

void TileButton::setAside(const QString& aside) {
    aside_ = aside;
    update();
}

void TileButton::setSprite(std::string sprite) {
    sprite_ = std::move(sprite);
    updateGeometry();
}

void TileButton::setPrimary(bool primary) {
    primary_ = primary;
    update();
}

int TileButton::usualHeight() const {
    return fontMetrics().lineSpacing() * (sprite_.empty() ? 13 : 16) / 5;
}

QRectF TileButton::textBox() const {
    return QRectF(rect()).adjusted(sprite_.empty() ? 12 : 24 + (usualHeight() * 0.7), 4, -12, -4);
}

QSize TileButton::sizeHint() const {
    const QFontMetrics smallest(Look::of(this).font(12));
    const bool wraps = testAttribute(Qt::WA_Resized) &&
                       smallest.horizontalAdvance(accessibleDescription()) > textBox().width();
    return {fontMetrics().lineSpacing() * 12, usualHeight() + (wraps ? smallest.lineSpacing() : 0)};
}

void TileButton::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

void TileButton::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    const Theme& theme = look.theme();
    QPainter painter(this);
    QColor fill = isChecked() || isDown() ? theme.guideTint : theme.card;
    QColor edge = isChecked() ? theme.guide : theme.line;
    if (primary_) {
        fill = edge = theme.accent;
    }
    if (underMouse() && !isChecked()) {
        edge = primary_ ? theme.highlight : theme.accentInk;
    }
    drawCard(painter, rect(), fill, edge, isChecked() ? 3 : 2);
    const QColor ink = primary_ ? theme.onAccent : theme.ink;
    const QColor softInk = primary_ ? theme.onAccent : theme.softInk;
    if (hasFocus()) {
        drawFocus(painter, rect(), theme.ink);
    }

    if (!sprite_.empty()) {
        const double size = usualHeight() * 0.7;
        look.sprites().draw(painter, sprite_, {12 + (size / 2), height() / 2.0}, size);
    }
    QRectF text = textBox();
    // A tile that is stretched has its words in the middle.
    const double spare = std::max(0.0, height() - (usualHeight() * 1.5)) / 2;
    text.adjust(0, spare, 0, 0);
    QRectF upper = text;
    upper.setHeight((usualHeight() - 8) * 0.54);
    text.setTop(upper.bottom());
    drawElided(painter, upper, aside_, look.font(13), softInk, Qt::AlignRight | Qt::AlignVCenter);
    upper.setRight(upper.right() - QFontMetricsF(look.font(13)).horizontalAdvance(aside_));
    drawFitted(painter, upper, this->text(), look.font(sprite_.empty() ? 16 : 19, QFont::Bold),
               ink);
    drawFitted(painter, text, accessibleDescription(), look.font(14), softInk,
               Qt::AlignLeft | Qt::AlignTop);
}

}  // namespace vimanam
