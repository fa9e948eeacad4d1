#include "gui/lab/chart_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

#include "gui/board/dice_painter.h"
#include "gui/lab/columns.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

/// Stripes that rise to the right, cut to the box by hand because SVG Tiny cannot clip.
void paintStripes(QPainter& painter, const QRectF& box, double gap) {
    for (int stripe = 1; stripe * gap < box.width() + box.height(); ++stripe) {
        const double reach = stripe * gap;
        const double down = std::min(reach, box.height());
        const double across = std::min(reach, box.width());
        painter.drawLine(box.bottomRight() - QPointF(reach - down, down),
                         box.bottomRight() - QPointF(across, reach - across));
    }
}

void paintBar(QPainter& painter, const Ink& ink, SeriesKind kind, const QRectF& box) {
    if (box.height() <= 0) {
        return;
    }
    QColor fill = ink.theme.accent;
    if (kind == SeriesKind::Guesses) {
        fill = ink.theme.highlight;
    } else if (kind == SeriesKind::Computer) {
        fill = ink.cool();
    } else if (kind == SeriesKind::Group) {
        fill = ink.theme.card;
    }
    painter.fillRect(box, fill);
    if (kind == SeriesKind::Group) {
        painter.setPen(QPen(ink.theme.guide, ink.text * 0.16, Qt::SolidLine, Qt::FlatCap));
        paintStripes(painter, box, ink.text * 0.6);
    }
    painter.setPen(QPen(ink.theme.ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

/// A line with a ring at each end, which shows over a bar of any colour.
void paintTheoryMark(QPainter& painter, const Ink& ink, const QLineF& line) {
    painter.setPen(roundPen(ink.theme.panel, ink.text * 0.36));
    painter.drawLine(line);
    painter.setPen(roundPen(ink.theme.ink, ink.text * 0.16));
    painter.drawLine(line);
    painter.setBrush(ink.theme.panel);
    for (const QPointF& end : {line.p1(), line.p2()}) {
        painter.drawEllipse(end, ink.text * 0.22, ink.text * 0.22);
    }
}

void paintLegend(QPainter& painter, QRectF row, const Ink& ink, const Chart& chart) {
    const QFontMetricsF metrics(ink.bold());
    const double swatch = ink.text * 1.9;
    if (chart.theory) {
        const double width = metrics.horizontalAdvance(chart.theory->name) + 2;
        drawElided(painter, row, chart.theory->name, ink.bold(), ink.theme.ink,
                   Qt::AlignRight | Qt::AlignVCenter);
        row.setRight(row.right() - width - swatch - ink.text);
        const QPointF from(row.right() + ink.text, row.center().y());
        paintTheoryMark(painter, ink, {from, from + QPointF(ink.text * 1.2, 0)});
    }
    for (const ChartSeries& series : chart.series) {
        paintBar(
            painter, ink, series.kind,
            {row.left() + 1, row.center().y() - (ink.text * 0.45), ink.text * 1.4, ink.text * 0.9});
        row.setLeft(row.left() + swatch);
        drawElided(painter, row, series.name, ink.bold(), ink.theme.ink);
        row.setLeft(row.left() + metrics.horizontalAdvance(series.name) + ink.text);
    }
}

/// The computer's latest throw or, without one, which side of a shell is its mouth.
void paintGutterMat(QPainter& painter, QRectF area, const Ink& ink, const std::vector<int>& faces) {
    area.adjust(0, ink.text * 0.4, -ink.text * 0.7, -ink.text * 0.5);
    area.setTop(std::max(area.top(), area.bottom() - (area.width() * 1.7)));
    if (area.height() < ink.row() * 4) {
        return;
    }
    drawCard(painter, area, ink.theme.mat, ink.theme.mat);
    area.adjust(4, 6, -4, -6);
    const auto caption = [&](const QRectF& box, const QString& words) {
        drawFitted(painter, {box.left(), box.bottom() - ink.row(), box.width(), ink.row()}, words,
                   ink.plain(), ink.theme.onMat, Qt::AlignCenter);
        return box.adjusted(0, 0, 0, -ink.row());
    };
    if (faces.empty()) {
        QRectF half(area.topLeft(), QSizeF(area.width(), area.height() / 2));
        for (const int face : {1, 0}) {
            const QRectF box =
                caption(half, face == 1 ? QCoreApplication::translate("Chart", "Mouth up")
                                        : QCoreApplication::translate("Chart", "Mouth down"));
            ink.sprites.draw(painter, dieSprite(DiceKind::Cowries, face), box.center(),
                             std::min(box.width(), box.height()));
            half.translate(0, half.height());
        }
        return;
    }
    const QRectF box = caption(area, QCoreApplication::translate("Chart", "Last throw"));
    const int rows = (static_cast<int>(faces.size()) + 1) / 2;
    const QSizeF cell(box.width() / 2, box.height() / rows);
    for (int shell = 0; shell < std::ssize(faces); ++shell) {
        const int row = shell / 2;
        ink.sprites.draw(painter, dieSprite(DiceKind::Cowries, faces[shell]),
                         box.topLeft() + QPointF(((shell % 2) + 0.5) * cell.width(),
                                                 (row + 0.5) * cell.height()),
                         std::min(cell.width(), cell.height()), {((shell * 47) % 70) - 35.0});
    }
}

bool isBlank(const ChartSeries& series) {
    return *std::max_element(series.values.begin(), series.values.end()) == 0;
}

double tallestOf(const Chart& chart) {
    double tallest = 0;
    for (const ChartSeries& series : chart.series) {
        tallest = std::max(tallest, *std::max_element(series.values.begin(), series.values.end()));
    }
    if (chart.theory) {
        const std::vector<double>& values = chart.theory->values;
        tallest = std::max(tallest, *std::max_element(values.begin(), values.end()));
    }
    return tallest > 0 ? tallest : 1;
}

void paintChart(QPainter& painter, const QRectF& area, const Ink& ink, const Chart& chart) {
    paintLegend(painter, {area.topLeft(), QSizeF(area.width(), ink.row())}, ink, chart);
    Columns columns(area.adjusted(0, ink.row(), 0, 0), chart.shells);
    if (chart.theory) {
        columns.paintRow(painter, ink, chart.theory->name, chart.theory->labels, ink.theme.ink);
    }
    columns.paintAxis(painter, ink);
    paintGutterMat(painter, columns.gutter(), ink, chart.lastThrow);

    const double floor = columns.area().bottom();
    const double scale =
        std::max(0.0, columns.area().height() - (ink.row() * 1.3)) / tallestOf(chart);
    for (int marks = 0; marks <= chart.shells; ++marks) {
        const QRectF column = columns.column(marks);
        const double margin = column.width() * (chart.series.size() > 1 ? 0.07 : 0.16);
        const double width =
            (column.width() - (2 * margin)) / static_cast<double>(chart.series.size());
        double left = column.left() + margin;
        for (const ChartSeries& series : chart.series) {
            double top = floor - (series.values[marks] * scale);
            paintBar(painter, ink, series.kind, {left, top, width, floor - top});
            if (chart.theory && &series == &chart.series.front()) {
                const double level = floor - (chart.theory->values[marks] * scale);
                const double inset = chart.series.size() > 1 ? ink.text * 0.4 : 0;
                paintTheoryMark(painter, ink, {left + inset, level, left + width - inset, level});
                if (level < top + (ink.text * 0.2) && level > top - ink.row()) {
                    top = level - (ink.text * 0.2);
                }
            }
            const QRectF label(left - margin, top - ink.row(), width + (2 * margin), ink.row());
            const QString text = isBlank(series) ? QString() : series.labels[marks];
            drawElided(painter, label, text,
                       fittedFont(ink.bold(), text, label.size(), qRound(ink.text / 2)),
                       ink.theme.ink, Qt::AlignCenter);
            left += width;
        }
    }
}

}  // namespace

void showChart(Figure& figure, const Chart& chart) {
    figure.setDrawing([chart](QPainter& painter, const QRectF& area,
                              const Ink& ink) { paintChart(painter, area, ink, chart); },
                      spokenChart(chart));
}

}  // namespace vimanam
