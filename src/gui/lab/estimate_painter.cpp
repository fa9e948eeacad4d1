#include "gui/lab/estimate_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

class EstimateWords {
    Q_DECLARE_TR_FUNCTIONS(EstimateWords)
};

void paintHundred(QPainter& painter, const QRectF& area, const Ink& ink, int mouthsUp) {
    constexpr int rows = 5;
    constexpr int columns = 20;
    const double tile = std::min(area.width() * 0.72 / columns, area.height() / rows);
    const QPointF corner(area.right() - (columns * tile), area.center().y() - (rows * tile / 2));
    for (int shell = 0; shell < rows * columns; ++shell) {
        const int column = shell / rows;
        const QRectF box(corner + (QPointF(column, shell % rows) * tile), QSizeF(tile, tile));
        paintShellTile(painter, ink, box.adjusted(0.5, 0.5, -0.5, -0.5), shell < mouthsUp);
    }
    const QRectF words(area.left(), area.top(), corner.x() - area.left() - ink.text, area.height());
    const double split = words.height() * 0.56;
    drawElided(painter, words.adjusted(0, 0, 0, split - words.height()), QString::number(mouthsUp),
               serifFont(std::min(split * 0.9, ink.text * 5)), ink.theme.accentInk,
               Qt::AlignHCenter | Qt::AlignBottom);
    drawFitted(painter, words.adjusted(0, split, 0, 0),
               EstimateWords::tr("in every 100 landed mouth up"), ink.bold(1.1), ink.theme.ink,
               Qt::AlignHCenter | Qt::AlignTop);
}

void paintNumberLine(QPainter& painter, const QRectF& area, const Ink& ink,
                     const MouthEstimate& estimate) {
    // It is centred on one half, and just long enough to hold the interval.
    const double furthest = std::max(0.5 - estimate.low, estimate.high - 0.5);
    const int reach = std::clamp(static_cast<int>(std::ceil((furthest + 0.02) * 10)), 1, 5) * 10;
    const QRectF span = area.adjusted(ink.text * 2, 0, -ink.text * 2, 0);
    const auto at = [&](double chance) {
        return span.center().x() + ((chance - 0.5) * 50 / reach * span.width());
    };
    const auto label = [&](double x, double top, const QString& text, const QFont& font,
                           const QColor& colour) {
        const double width =
            std::min(QFontMetricsF(font).horizontalAdvance(text) + 4, area.width());
        const double left = std::max(area.left(), std::min(x - (width / 2), area.right() - width));
        drawElided(painter, {left, top, width, ink.row()}, text, font, colour, Qt::AlignCenter);
    };
    const double level = area.top() + (ink.row() * 1.8);
    const double tick = ink.text * 0.35;
    const QRectF band(QPointF(at(estimate.low), level - (ink.row() * 0.5)),
                      QPointF(at(estimate.high), level + (ink.row() * 0.5)));
    painter.setPen(QPen(ink.theme.accentInk, 2.5));
    painter.setBrush(blend(ink.theme.panel, ink.theme.highlight, 0.55));
    painter.drawRoundedRect(band, tick, tick);
    painter.setPen(roundPen(ink.theme.ink, 2.5));
    painter.drawLine(QLineF(span.left(), level, span.right(), level));
    for (int percent = 50 - reach; percent <= 50 + reach; percent += reach > 20 ? 10 : 5) {
        const double x = at(percent / 100.0);
        painter.setPen(roundPen(ink.theme.ink, 2));
        painter.drawLine(QLineF(x, level - tick, x, level + tick));
        label(x, band.bottom() + tick, percentText(percent / 100.0),
              percent == 50 ? ink.bold() : ink.plain(), percent == 50 ? ink.cool() : ink.theme.ink);
    }
    painter.setPen(roundPen(ink.cool(), ink.text * 0.25));
    painter.drawLine(QLineF(at(0.5), band.top() - tick, at(0.5), band.bottom() + tick));
    label(at(0.5), band.bottom() + tick + (ink.row() * 0.85), EstimateWords::tr("Fair shells"),
          ink.bold(), ink.cool());
    painter.setPen(QPen(ink.theme.panel, 2));
    painter.setBrush(ink.theme.accentInk);
    painter.drawEllipse(QPointF(at(estimate.chance), level), ink.text * 0.45, ink.text * 0.45);
    const auto [low, high] = intervalTexts(estimate);
    label(at(estimate.chance), area.top(),
          filled(EstimateWords::tr("Our shells: %1 to %2"), {low, high}), ink.bold(),
          ink.theme.accentInk);
}

}  // namespace

void paintEstimate(QPainter& painter, const QRectF& area, const Ink& ink,
                   const MouthEstimate& estimate) {
    const double line = ink.row() * 4.5;
    const double shells = std::min(area.height() - line - ink.text, area.width() * 0.18);
    const double spare = (area.height() - line - shells) / 3;
    paintHundred(painter, {area.left(), area.top() + spare, area.width(), shells}, ink,
                 qRound(estimate.chance * 100));
    paintNumberLine(painter, {area.left(), area.bottom() - spare - line, area.width(), line}, ink,
                    estimate);
}

}  // namespace vimanam
