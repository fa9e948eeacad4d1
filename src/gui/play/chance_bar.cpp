#include "gui/play/chance_bar.h"

#include <QPainter>

#include "app/wording/sentences.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

ChanceBar::ChanceBar(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Each player’s chance to win"));
    setToolTip(accessibleName());
}

void ChanceBar::setChances(std::vector<Colour> colours, std::vector<double> chances) {
    colours_ = std::move(colours);
    chances_ = std::move(chances);
    QStringList figures;
    for (const double chance : chances_) {
        figures << percentText(chance);
    }
    setAccessibleDescription(figures.join(", "));
    update();
}

void ChanceBar::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = look.font(13, QFont::Bold);
    double left = 1;
    for (std::size_t seat = 0; seat < chances_.size(); ++seat) {
        const QRectF share(left, 1, chances_[seat] * (width() - 2), height() - 2);
        painter.setPen(look.theme().softInk);
        painter.setBrush(seatColour(colours_[seat]));
        painter.drawRoundedRect(share, 4, 4);
        const QString figure = percentText(chances_[seat]);
        if (QFontMetricsF(font).horizontalAdvance(figure) + 4 < share.width()) {
            drawElided(painter, share, figure, font,
                       isLight(colours_[seat]) ? Qt::black : Qt::white, Qt::AlignCenter);
        }
        left = share.right();
    }
}

}  // namespace vimanam
