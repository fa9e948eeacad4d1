#include "gui/theme/drawing.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QWidget>

#include "gui/theme/look.h"

namespace vimanam {
namespace {

QFont badgeFont(double height, double leastText) {
    return sansFont(std::max(height * 0.66, leastText), QFont::Bold);
}

/// Gives the painter a badge's font, and returns the badge's box.
QRectF prepareBadge(QPainter& painter, QPointF centre, double height, const QString& text) {
    const auto* const widget = dynamic_cast<const QWidget*>(painter.device());
    const double least = widget == nullptr ? 0 : Look::of(widget).smallestText();
    painter.setFont(badgeFont(height, least));
    QRectF box({}, badgeExtent(height, text, least));
    box.moveCenter(centre);
    return box;
}

}  // namespace

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QFont fittedFont(QFont font, const QString& text, QSizeF box, int smallest) {
    for (; font.pixelSize() > smallest; font.setPixelSize(font.pixelSize() - 1)) {
        const QRectF needed =
            QFontMetricsF(font).boundingRect(QRectF({}, box), Qt::TextWordWrap, text);
        if (needed.width() <= box.width() && needed.height() <= box.height() + 1) {
            break;
        }
    }
    return font;
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(fittedFont(font, text, box.size(), font.pixelSize() * 3 / 4));
    painter.setPen(colour);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QFontMetricsF metrics(painter.font());
    const double room = std::max(box.height() + 2, metrics.height() * 1.5);
    QString shown = text;
    for (double width = metrics.horizontalAdvance(text);
         width > 0 && painter.boundingRect(box, shown, option).height() > room;) {
        width -= metrics.height();
        shown = metrics.elidedText(text, Qt::ElideMiddle, width);
    }
    painter.drawText(box, shown, option);
}

void drawElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

QSizeF badgeExtent(double height, const QString& text, double leastText) {
    const double tall = std::max(height, leastText * 1.15);
    const double wide = QFontMetricsF(badgeFont(height, leastText)).horizontalAdvance(text);
    return {std::max(tall, wide + (tall * 0.36)), tall};
}

void drawBadge(QPainter& painter, QPointF centre, double height, const QString& text,
               const QColor& fill, const QColor& ink, const QColor& edge) {
    const QRectF box = prepareBadge(painter, centre, height, text);
    painter.setPen(QPen(edge, box.height() * 0.08));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawKeycap(QPainter& painter, QPointF centre, double height, const QString& text,
                const QColor& fill, const QColor& ink, const QColor& edge) {
    const QRectF box = prepareBadge(painter, centre, height, text);
    const double corner = box.height() * 0.18;
    const QRectF top = box.adjusted(0, 0, 0, -box.height() * 0.13);
    painter.setPen(QPen(edge, box.height() * 0.06));
    painter.setBrush(fill.darker(165));
    painter.drawRoundedRect(box, corner, corner);
    painter.setBrush(fill);
    painter.drawRoundedRect(top, corner, corner);
    painter.setPen(ink);
    painter.drawText(top, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawCard(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge,
              double edgeWidth) {
    const double inset = edgeWidth / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 10, 10);
}

void drawFocus(QPainter& painter, const QRectF& box, const QColor& ink) {
    painter.setPen(QPen(ink, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
}

}  // namespace vimanam
