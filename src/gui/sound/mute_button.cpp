#include "gui/sound/mute_button.h"

#include <QAction>
#include <QPainter>

#include "gui/input/command.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

MuteButton::MuteButton(QAction* sound, QWidget* parent) : QAbstractButton(parent) {
    setText(sound->iconText());
    setToolTip(sound->iconText());
    setFocusPolicy(Qt::TabFocus);
    bindButton(this, sound);
}

void MuteButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Look::of(this).theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        drawFocus(painter, rect(), theme.ink);
    }
    painter.translate(QRectF(rect()).center());
    painter.setPen(roundPen(theme.accentInk, 2.2));
    painter.setBrush(theme.accentInk);
    painter.drawPolygon(QPolygonF({{-12, -3}, {-8, -3}, {-2, -8}, {-2, 8}, {-8, 3}, {-12, 3}}));
    if (isChecked()) {
        for (const double radius : {7.0, 13.0}) {
            painter.drawArc(QRectF(-radius - 2, -radius, 2 * radius, 2 * radius), -40 * 16,
                            80 * 16);
        }
    } else {
        painter.drawLine(QLineF(4, -4, 12, 4));
        painter.drawLine(QLineF(4, 4, 12, -4));
    }
}

}  // namespace vimanam
