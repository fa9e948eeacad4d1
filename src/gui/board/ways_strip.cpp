#include "gui/board/ways_strip.h"

#include <QBrush>
#include <QPen>
#include <QSizeF>
#include <QSizePolicy>

#include <algorithm>
#include <vector>

#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "probability/shells.h"

namespace vimanam {

std::array<QStringList, 2> waysTable(const Dice& dice) {
    const std::vector<Bar> all = bars(dice);
    const int patterns = factsOf(dice).patterns;
    const bool isFair = std::all_of(all.begin(), all.end(), [patterns](const Bar& bar) {
        return std::abs((bar.chance * patterns) - bar.ways) < 1e-6;
    });
    //: Over the values of the throws. Keep it short.
    std::array<QStringList, 2> table{
        {{WaysStrip::tr("Throw", "a noun")},
         {isFair ? WaysStrip::tr("Ways in %1").arg(patterns) : WaysStrip::tr("In 100")}}};
    for (const Outcome& outcome : dice.outcomes()) {
        table[0] << QString::number(outcome.thrown.value);
        table[1] << (isFair ? QString::number(qRound(outcome.chance * patterns))
                            : QString::number(outcome.chance * 100, 'f',
                                              outcome.chance < 0.01 ? 1 : 0));
    }
    return table;
}

void paintWaysTable(QPainter& painter, const QRectF& area, const std::array<QStringList, 2>& table,
                    const Theme& theme, const QFont& font) {
    const double heading = area.width() * 0.33;
    painter.fillRect(area, theme.card);
    for (int row = 0; row < 2; ++row) {
        QRectF cell(area.left(), area.top() + (row * area.height() / 2), heading,
                    area.height() / 2);
        for (const QString& text : table[row]) {
            painter.setPen(QPen(theme.softInk, 1));
            painter.setBrush(row == 0 ? QBrush(theme.quiet) : Qt::NoBrush);
            painter.drawRect(cell);
            drawFitted(painter, cell, text,
                       fittedFont(font, text, cell.size(), font.pixelSize() / 2),
                       row == 0 ? theme.ink : theme.accentInk, Qt::AlignCenter);
            cell = {cell.topRight(),
                    QSizeF((area.width() - heading) / static_cast<double>(table[row].size() - 1),
                           cell.height())};
        }
    }
}

WaysStrip::WaysStrip(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The ways of each throw"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void WaysStrip::setDice(const Dice& dice) {
    table_ = waysTable(dice);
    setAccessibleDescription(table_[0].join(' ') + '\n' + table_[1].join(' '));
    update();
}

QSize WaysStrip::sizeHint() const {
    return {0, Look::of(this).scaled(44)};
}

void WaysStrip::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    QPainter painter(this);
    paintWaysTable(painter, rect().adjusted(0, 0, -1, -1), table_, look.theme(),
                   look.font(15, QFont::Bold));
}

}  // namespace vimanam
