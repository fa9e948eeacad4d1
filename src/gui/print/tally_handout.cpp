#include <QCoreApplication>
#include <QPainter>

#include <array>

#include "app/wording/sentences.h"
#include "gui/board/dice_painter.h"
#include "gui/print/handout_bodies.h"
#include "gui/theme/drawing.h"
#include "probability/shells.h"

namespace vimanam {
namespace {

class TallyPageWords {
    Q_DECLARE_TR_FUNCTIONS(TallyPageWords)
};

/// Words, and a line to write on. Returns where the next thing may begin.
double paintBlank(QPainter& painter, const Paper& page, double y, const QString& words) {
    const QRectF box(page.area.left(), y, page.area.width(), 66);
    drawElided(painter, box, words, paperFont(24), page.theme.ink, Qt::AlignLeft | Qt::AlignBottom);
    const double from = box.left() + QFontMetricsF(paperFont(24)).horizontalAdvance(words) + 14;
    painter.setPen(QPen(page.theme.softInk, 1));
    painter.drawLine(
        QLineF(std::min(from, box.right()), box.bottom() - 5, box.right(), box.bottom() - 5));
    return box.bottom();
}

void paintTallyExample(QPainter& painter, const Paper& page, const QRectF& box, int marks) {
    const int shells = page.handout.shells;
    const double pitch = std::min((box.width() - 20) / shells, box.height() * 0.6);
    for (int shell = 0; shell < shells; ++shell) {
        page.sprites.draw(painter, dieSprite(DiceKind::Cowries, shell < marks ? 1 : 0),
                          box.center() + QPointF((shell - ((shells - 1) / 2.0)) * pitch, 0),
                          pitch * 1.35);
    }
}

void paintTallyTable(QPainter& painter, const Paper& page, const QRectF& area) {
    constexpr std::array edges{0.0, 0.11, 0.35, 0.47, 0.88, 1.0};
    constexpr double headHeight = 76;
    const double height = (area.height() - (2 * headHeight)) / (page.handout.shells + 1);
    QRectF row(area.topLeft(), QSizeF(area.width(), headHeight));
    const auto cell = [&](int first, int last, const QString& text, const QFont& font) {
        const QRectF box(row.left() + (edges[first] * row.width()), row.top(),
                         (edges[last + 1] - edges[first]) * row.width(), row.height());
        painter.setPen(QPen(page.theme.ink, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        drawFitted(painter, box.adjusted(6, 2, -6, -2), text, font, page.theme.ink,
                   Qt::AlignCenter);
        return box;
    };
    painter.fillRect(row, page.theme.quiet);
    const QStringList headings{TallyPageWords::tr("Mouths up"), TallyPageWords::tr("For example"),
                               TallyPageWords::tr("Squares moved"),
                               TallyPageWords::tr("Tally marks"), TallyPageWords::tr("Count")};
    for (int column = 0; column < headings.size(); ++column) {
        cell(column, column, headings[column], paperFont(22, QFont::Bold));
    }
    for (const Bar& bar : bars(shellDice(page.handout.shells))) {
        row = QRectF(row.bottomLeft(), QSizeF(row.width(), height));
        cell(0, 0, QString::number(bar.marks), paperFont(42, QFont::Bold));
        paintTallyExample(painter, page, cell(1, 1, {}, {}), bar.marks);
        cell(2, 2, QString::number(bar.squares), paperFont(26));
        cell(3, 3, {}, {});
        cell(4, 4, {}, {});
    }
    row = QRectF(row.bottomLeft(), QSizeF(row.width(), headHeight));
    cell(
        0, 3,
        TallyPageWords::tr("Add up the counts. Do they come to %L1?").arg(page.handout.throwsAsked),
        paperFont(24, QFont::Bold));
    cell(4, 4, {}, {});
}

}  // namespace

void paintTallyPage(QPainter& painter, const Paper& page) {
    const QRectF& area = page.area;
    double y = paintBlank(painter, page, area.top(), TallyPageWords::tr("Our names:"));
    y = paintBlank(painter, page, y,
                   TallyPageWords::tr("We think the commonest number of mouths up will be:"));
    drawFitted(
        painter, {area.left(), y + 16, area.width(), 116},
        sentences({TallyPageWords::tr("Take %n shell(s).", nullptr, page.handout.shells),
                   TallyPageWords::tr("Shake and throw them %Ln time(s).", nullptr,
                                      page.handout.throwsAsked),
                   TallyPageWords::tr("After each throw, count the mouths that are up and make one "
                                      "tally mark in that row. With ordinary dice, count a 1, 3 or "
                                      "5 as a mouth up.")}),
        paperFont(24), page.theme.ink);
    const QRectF table(QPointF(area.left(), y + 146), area.bottomRight() - QPointF(0, 216));
    paintTallyTable(painter, page, table);
    y = paintBlank(painter, page, table.bottom() + 10,
                   TallyPageWords::tr("Our commonest number of mouths up was:"));
    y = paintBlank(painter, page, y, TallyPageWords::tr("We think that is because:"));
    paintBlank(painter, page, y, {});
}

}  // namespace vimanam
