#pragma once

#include <QColor>
#include <QFont>
#include <QPen>
#include <QRectF>
#include <QString>

class QPainter;

// Small strokes that many painted widgets share. Text is always plain.
namespace vimanam {

[[nodiscard]] QPen roundPen(const QColor& colour, double width);

/// The largest size of `font`, down to `smallest` pixels, at which the wrapped text fits the box.
[[nodiscard]] QFont fittedFont(QFont font, const QString& text, QSizeF box, int smallest);

/// Wraps and, if it must, shrinks the text to three quarters of its size to keep it in the box.
/// What is still too long loses its middle.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

/// One line, cut short with an ellipsis if it must be.
void drawElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

/// A number or a short word on a disc, which widens to hold it.
void drawBadge(QPainter& painter, QPointF centre, double height, const QString& text,
               const QColor& fill, const QColor& ink, const QColor& edge = Qt::transparent);

/// The same on a square key, which is kept for numbers that pick something. So they are never taken
/// for a throw, a count or a step.
void drawKeycap(QPainter& painter, QPointF centre, double height, const QString& text,
                const QColor& fill, const QColor& ink, const QColor& edge = Qt::transparent);
/// The room that either takes, where no text may be under `leastText` pixels.
[[nodiscard]] QSizeF badgeExtent(double height, const QString& text, double leastText);

/// A rounded card whose edge lies inside the box.
void drawCard(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge,
              double edgeWidth = 2);

/// The thick edge that marks the keyboard's focus.
void drawFocus(QPainter& painter, const QRectF& box, const QColor& ink);

}  // namespace vimanam
