#include "gui/theme/drawing.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QWidget>

#include "gui/theme/look.h"

namespace vimanam {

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

void drawBadge(QPainter& painter, QPointF centre, double height, const QString& text,
               const QColor& fill, const QColor& ink, const QColor& edge) {
    const auto* const widget = dynamic_cast<const QWidget*>(painter.device());
    const double least = widget == nullptr ? 0 : Look::of(widget).smallestText();
    const QFont font = sansFont(std::max(height * 0.66, least), QFont::Bold);
    height = std::max(height, least * 1.15);
    const double width =
        std::max(height, QFontMetricsF(font).horizontalAdvance(text) + (height * 0.36));
    const QRectF box(centre.x() - (width / 2), centre.y() - (height / 2), width, height);
    painter.setPen(QPen(edge, height * 0.08));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, height / 2, height / 2);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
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
