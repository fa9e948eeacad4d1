#include "gui/lab/comparison_painter.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <set>

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "gui/board/dice_painter.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

class ComparisonWords {
    Q_DECLARE_TR_FUNCTIONS(ComparisonWords)
};

QString averageMoveText(const Dice& dice) {
    return QLocale().toString(factsOf(dice).meanSquares, 'f', 1);
}

void paintHandful(QPainter& painter, QRectF box, const Ink& ink, const Dice& dice) {
    const QString title = handfulTitle(dice);
    drawElided(painter, box, title, ink.bold(1.1), ink.theme.ink);
    box.setLeft(box.left() + QFontMetricsF(ink.bold(1.1)).horizontalAdvance(title) + ink.text);
    const double size = box.height() * 0.9;
    const double pitch = std::min(size * 0.7, (box.width() - ink.text) / dice.count());
    for (int die = 0; die < dice.count() && pitch > 0; ++die) {
        const int face = dice.kind() == DiceKind::Sticks ? die + 2 : (die + 1) % 2;
        ink.sprites.draw(painter, dieSprite(dice.kind(), face),
                         {box.left() + ((die + 0.2) * pitch), box.center().y()}, size);
    }
}

void paintComparison(QPainter& painter, const QRectF& area, const Ink& ink,
                     const std::vector<Dice>& handfuls) {
    std::set<int> moves;
    double likeliest = 0.4;
    for (const Dice& dice : handfuls) {
        for (const Outcome& outcome : dice.outcomes()) {
            moves.insert(outcome.thrown.value);
            likeliest = std::max(likeliest, outcome.chance);
        }
    }
    const double height = area.height() / (static_cast<double>(moves.size()) + 2.2);
    const double gutter = area.width() * 0.19;
    const double width = (area.width() - gutter) / static_cast<double>(handfuls.size());
    QRectF row(area.topLeft(), QSizeF(area.width(), height * 1.2));
    const auto cell = [&](int column) {
        return QRectF(row.left() + gutter + (column * width), row.top(), width, row.height());
    };
    const auto heading = [&](const QString& text) {
        drawElided(painter, {row.topLeft(), QSizeF(gutter - 8, row.height())}, text, ink.bold(),
                   ink.theme.ink, Qt::AlignCenter);
    };
    heading(ComparisonWords::tr("Squares moved"));
    for (int column = 0; column < std::ssize(handfuls); ++column) {
        paintHandful(painter, cell(column), ink, handfuls[column]);
    }
    bool shaded = true;
    for (const int squares : moves) {
        row = QRectF(row.bottomLeft(), QSizeF(area.width(), height));
        if (std::exchange(shaded, !shaded)) {
            painter.fillRect(row, ink.theme.quiet);
        }
        heading(QString::number(squares));
        for (int column = 0; column < std::ssize(handfuls); ++column) {
            const Outcome* const outcome = handfuls[column].find({squares});
            const QRectF box = cell(column);
            if (outcome == nullptr) {
                drawElided(painter, box, ComparisonWords::tr("never"), ink.plain(),
                           ink.theme.mutedInk);
                continue;
            }
            const double length = (width - (ink.text * 4)) * outcome->chance / likeliest;
            painter.fillRect(QRectF(box.left(), box.top() + (height * 0.16), length, height * 0.68),
                             ink.cool());
            drawElided(painter, box.adjusted(length + (ink.text * 0.3), 0, 0, 0),
                       outcome->chance < 0.0005 ? ComparisonWords::tr("almost never")
                                                : finePercentText(outcome->chance),
                       ink.plain(), ink.theme.ink);
        }
    }
    row.translate(0, height);
    painter.setPen(QPen(ink.theme.ink, 2));
    painter.drawLine(row.topLeft(), row.topRight());
    heading(ComparisonWords::tr("Average move"));
    for (int column = 0; column < std::ssize(handfuls); ++column) {
        drawElided(painter, cell(column),
                   ComparisonWords::tr("%1 squares").arg(averageMoveText(handfuls[column])),
                   ink.bold(), ink.theme.accentInk);
    }
}

}  // namespace

void showComparison(Figure& figure, int mouthPercent) {
    const std::vector<Dice> handfuls = diceToCompare(mouthPercent);
    QStringList spoken;
    for (const Dice& dice : handfuls) {
        spoken << filled(ComparisonWords::tr("With %1 the average move is %2 squares."),
                         {handfulTitle(dice), averageMoveText(dice)});
        for (const Outcome& outcome : dice.outcomes()) {
            spoken << ComparisonWords::tr("%n square(s): %1", nullptr, outcome.thrown.value)
                          .arg(finePercentText(outcome.chance));
        }
    }
    figure.setDrawing([handfuls](QPainter& painter, const QRectF& area,
                                 const Ink& ink) { paintComparison(painter, area, ink, handfuls); },
                      spoken.join('\n'));
}

}  // namespace vimanam
