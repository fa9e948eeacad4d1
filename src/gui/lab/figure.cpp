#include "gui/lab/figure.h"

#include <QPainter>

#include "gui/board/dice_painter.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

void paintCover(QPainter& painter, const QRectF& area, const Ink& ink, const QString& words) {
    drawCard(painter, area, ink.theme.mat, ink.theme.mat);
    painter.setPen(QPen(ink.theme.highlight, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area.adjusted(10, 10, -10, -10), 8, 8);
    const double size = std::min(area.height() * 0.3, area.width() / 7);
    for (int shell = -2; shell <= 2; ++shell) {
        ink.sprites.draw(painter, dieSprite(DiceKind::Cowries, shell % 2 == 0 ? 1 : 0),
                         area.center() + QPointF(shell * size, -area.height() * 0.17), size,
                         {shell * 17.0});
    }
    drawFitted(painter,
               area.adjusted(area.width() * 0.1, area.height() * 0.52, -area.width() * 0.1, -20),
               words, serifFont(ink.text * 1.5), ink.theme.onMat, Qt::AlignCenter);
}

}  // namespace

QFont Ink::plain(double times) const {
    return sansFont(text * times);
}

QFont Ink::bold(double times) const {
    return sansFont(text * times, QFont::Bold);
}

QColor Ink::cool() const {
    return seatLineColour(Colour::Indigo, theme.panel);
}

void paintShellTile(QPainter& painter, const Ink& ink, const QRectF& tile, bool mouthUp) {
    painter.fillRect(tile, mouthUp ? ink.theme.mat : QColor(0xF0, 0xD9, 0x9C));
    ink.sprites.draw(painter, dieSprite(DiceKind::Cowries, mouthUp ? 1 : 0), tile.center(),
                     tile.height() * 0.94);
}

Figure::Figure(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Figure::setDrawing(Drawing drawing, const QString& spoken) {
    drawing_ = std::move(drawing);
    setAccessibleDescription(spoken);
    update();
}

void Figure::cover(const QString& words) {
    setDrawing({}, words);
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    const double least = std::max(look.scaled(14), look.smallestText());
    const Ink ink{look.theme(), look.sprites(),
                  std::clamp(std::min(width() / 52.0, height() / 22.0), least, least * 1.4)};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (drawing_) {
        drawing_(painter, rect(), ink);
    } else {
        paintCover(painter, rect(), ink, accessibleDescription());
    }
}

}  // namespace vimanam
