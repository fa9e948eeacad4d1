#include "gui/lab/columns.h"

#include <QCoreApplication>
#include <QPainter>

#include "gui/theme/drawing.h"
#include "probability/shells.h"

namespace vimanam {

QRectF Columns::gutter() const {
    return {area_.topLeft(), QSizeF(area_.width() * gutterPercent / 100, area_.height())};
}

QRectF Columns::column(int marks) const {
    const double width = (area_.width() - gutter().width()) / (shells_ + 1);
    return {gutter().right() + (marks * width), area_.top(), width, area_.height()};
}

Columns Columns::takeRow(double height) {
    area_.setBottom(area_.bottom() - height);
    return {QRectF(area_.bottomLeft(), QSizeF(area_.width(), height)), shells_};
}

void Columns::paintRow(QPainter& painter, const Ink& ink, const QString& name,
                       const QStringList& cells, const QColor& colour) {
    const Columns row = takeRow(ink.row());
    drawFitted(painter, row.gutter(), name, ink.plain(), colour);
    for (int marks = 0; marks <= shells_; ++marks) {
        drawFitted(painter, row.column(marks), cells[marks], ink.plain(), colour, Qt::AlignCenter);
    }
}

void Columns::paintAxis(QPainter& painter, const Ink& ink) {
    QStringList squares;
    for (const Bar& bar : bars(shellDice(shells_))) {
        squares << QString::number(bar.squares);
    }
    paintRow(painter, ink, QCoreApplication::translate("Columns", "Squares moved"), squares,
             ink.theme.softInk);
    const Columns row = takeRow(ink.row() * 1.15);
    painter.fillRect(row.area(), ink.theme.quiet);
    painter.setPen(QPen(ink.theme.ink, 2));
    painter.drawLine(row.area().topLeft(), row.area().topRight());
    drawFitted(painter, row.gutter(), QCoreApplication::translate("Columns", "Mouths up"),
               ink.bold(), ink.theme.ink);
    for (int marks = 0; marks <= shells_; ++marks) {
        drawElided(painter, row.column(marks), QString::number(marks), ink.bold(1.25),
                   ink.theme.ink, Qt::AlignCenter);
    }
}

}  // namespace vimanam
