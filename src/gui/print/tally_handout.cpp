#include <QBrush>
#include <QCoreApplication>

#include <utility>
#include <vector>

#include "app/wording/sentences.h"
#include "core/error.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/theme/drawing.h"
#include "probability/shells.h"

namespace vimanam {
namespace {

class TallyPageWords {
    Q_DECLARE_TR_FUNCTIONS(TallyPageWords)
};

/// Paints a table with a head, a row for each number of mouths up, and a foot for the total.
class RuledTable {
public:
    /// The edges of the columns are shares of the width.
    RuledTable(QPainter& painter, const Paper& page, std::vector<double> edges, double headHeight)
        : painter_(painter),
          page_(page),
          edges_(std::move(edges)),
          headHeight_(headHeight),
          row_(page.area.topLeft(), QSizeF(page.area.width(), headHeight)) {}

    void head(const std::vector<Message>& headings) {
        painter_.fillRect(row_, page_.theme.quiet);
        for (int column = 0; column < std::ssize(headings); ++column) {
            cell(column, page_.handout.say(headings[column]), paperFont(22, QFont::Bold));
        }
    }

    void nextRow() {
        row_ = {row_.bottomLeft(), QSizeF(row_.width(), (page_.area.height() - (2 * headHeight_)) /
                                                            (page_.handout.shells + 1))};
    }

    QRectF cell(int column, const QString& text = {}, const QFont& font = paperFont(22)) {
        return span(column, column, text, font);
    }

    void foot(const QString& text) {
        row_ = {row_.bottomLeft(), QSizeF(row_.width(), headHeight_)};
        const int last = static_cast<int>(edges_.size()) - 2;
        span(0, last - 1, text, paperFont(23, QFont::Bold));
        cell(last);
    }

private:
    QRectF span(int first, int last, const QString& text, const QFont& font) {
        const QRectF box(row_.left() + (edges_[first] * row_.width()), row_.top(),
                         (edges_[last + 1] - edges_[first]) * row_.width(), row_.height());
        painter_.setPen(QPen(page_.theme.ink, 1.5));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(box);
        writeOnPaper(painter_, box.adjusted(5, 1, -5, -1), text, font, page_.theme.ink,
                     Qt::AlignCenter);
        return box;
    }

    QPainter& painter_;
    Paper page_;
    std::vector<double> edges_;
    double headHeight_;
    QRectF row_;
};

void paintTallyExample(QPainter& painter, const Paper& page, const QRectF& box, int marks) {
    const int shells = page.handout.shells;
    const double pitch = std::min((box.width() - 20) / shells, box.height() * 0.6);
    for (int shell = 0; shell < shells; ++shell) {
        const QPointF centre = box.center() + QPointF((shell - ((shells - 1) / 2.0)) * pitch, 0);
        // Drawn plainly, since a pack has hundreds of them and a PDF would hold each sprite whole.
        painter.setPen(QPen(page.theme.ink, 1.5));
        painter.setBrush(shell < marks ? QBrush(Qt::white) : QBrush(page.theme.line));
        painter.drawEllipse(centre, pitch * 0.42, pitch * 0.6);
        if (shell < marks) {
            painter.setPen(roundPen(page.theme.ink, pitch * 0.14));
            painter.drawLine(centre - QPointF(0, pitch * 0.42), centre + QPointF(0, pitch * 0.42));
        }
    }
}

/// `line` is the height of a line to write on.
void paintTallySheet(QPainter& painter, const Paper& page, double line) {
    const Handout& handout = page.handout;
    const QRectF first(page.area.topLeft(), QSizeF(page.area.width(), line));
    paintBlank(painter, page.part(first), handout.say(translate("TallyPageWords", "Our names:")));
    paintBlank(painter, page.part(first.translated(0, line)),
               handout.say(translate("TallyPageWords",
                                     "We think the commonest number of mouths up will be:")));
    const QRectF task =
        first.adjusted(0, (2 * line) + 4, 0, line * (handout.withEnglish ? 3.2 : 2.6));
    writeOnPaper(painter, task, handout.say([&handout] {
        return sentences(
            {TallyPageWords::tr("Take %n shell(s).", nullptr, handout.shells),
             TallyPageWords::tr("Shake and throw them %Ln time(s).", nullptr, handout.throwsAsked),
             TallyPageWords::tr(
                 "After each throw, count the mouths that are up and make one tally mark in that "
                 "row. With ordinary dice, count a 1, 3 or 5 as a mouth up.")});
    }),
                 paperFont(24), page.theme.ink);
    RuledTable table(painter,
                     page.part({task.bottomLeft() + QPointF(0, 4),
                                page.area.bottomRight() - QPointF(0, line + 4)}),
                     {0, 0.13, 0.35, 0.5, 0.88, 1}, line * 1.1);
    table.head({translate("TallyPageWords", "Mouths up"),
                translate("TallyPageWords", "For example"),
                translate("TallyPageWords", "Squares moved"),
                translate("TallyPageWords", "Tally marks"), translate("TallyPageWords", "Count")});
    for (const Bar& bar : bars(shellDice(handout.shells))) {
        table.nextRow();
        table.cell(0, QString::number(bar.marks), paperFont(42, QFont::Bold));
        paintTallyExample(painter, page, table.cell(1), bar.marks);
        table.cell(2, QString::number(bar.squares), paperFont(26));
        table.cell(3);
        table.cell(4);
    }
    table.foot(handout.say([&handout] {
        return TallyPageWords::tr("Add up the counts. Do they come to %L1?")
            .arg(handout.throwsAsked);
    }));
    paintBlank(painter, page.part(first.translated(0, page.area.height() - line)),
               handout.say(translate("TallyPageWords", "Our commonest number of mouths up was:")));
}

/// Every row gets as many, so that their number gives nothing away.
void paintBlankPatterns(QPainter& painter, const Paper& cell) {
    constexpr int abreast = 6;
    constexpr int lines = 4;
    const int shells = cell.handout.shells;
    const QSizeF room(cell.area.width() / abreast, cell.area.height() / lines);
    const double pitch = std::min(room.width() / (shells + 0.8), room.height());
    painter.setPen(QPen(cell.theme.softInk, 1));
    painter.setBrush(Qt::NoBrush);
    for (int pattern = 0; pattern < abreast * lines; ++pattern) {
        const int line = pattern / abreast;
        for (int shell = 0; shell < shells; ++shell) {
            painter.drawEllipse(cell.area.topLeft() + QPointF(((pattern % abreast) * room.width()) +
                                                                  ((shell + 0.9) * pitch),
                                                              (line + 0.5) * room.height()),
                                pitch * 0.46, pitch * 0.46);
        }
    }
}

}  // namespace

PaperPages tallyPages(const Handout& handout) {
    return {
        {handout.say([] { return QCoreApplication::translate("Handout", "Our tally sheet"); }),
         [](QPainter& painter, const Paper& page) {
             constexpr double line = 66;
             paintTallySheet(painter, page.part(page.area.adjusted(0, 0, 0, -2 * line)), line);
             QRectF box(page.area.left(), page.area.bottom() - (2 * line), page.area.width(), line);
             paintBlank(painter, page.part(box),
                        page.handout.say(translate("TallyPageWords", "We think that is because:")));
             paintBlank(painter, page.part(box.translated(0, line)), {});
         }}};
}

PaperPages numberedTallyPages(const Handout& handout) {
    return halfPages(handout.sheets, [](QPainter& painter, const Paper& half, int index) {
        paintTallySheet(
            painter,
            paintHead(
                painter, half,
                half.handout.say(translate("TallyPageWords", "Tally sheet %1").arg(index + 1))),
            46);
    });
}

PaperPages waysPages(const Handout& handout) {
    return {
        {handout.say(translate("TallyPageWords", "Count the ways")),
         [](QPainter& painter, const Paper& page) {
             const QRectF& area = page.area;
             writeOnPaper(
                 painter, {area.topLeft(), QSizeF(area.width(), 100)},
                 page.handout.say(translate(
                     "TallyPageWords",
                     "Each row of circles is one throw. Shade the shells that are mouth up. Find "
                     "every different way, and count them. You will not need all the circles.")),
                 paperFont(23), page.theme.ink);
             RuledTable table(painter, page.part(area.adjusted(0, 106, 0, 0)), {0, 0.11, 0.89, 1},
                              62);
             table.head({translate("TallyPageWords", "Mouths up"),
                         translate("TallyPageWords", "The different ways"),
                         translate("TallyPageWords", "How many?")});
             for (int marks = 0; marks <= page.handout.shells; ++marks) {
                 table.nextRow();
                 table.cell(0, QString::number(marks), paperFont(42, QFont::Bold));
                 paintBlankPatterns(painter, page.part(table.cell(1).adjusted(8, 4, -8, -4)));
                 table.cell(2);
             }
             table.foot(
                 page.handout.say(translate("TallyPageWords", "How many ways are there in all?")));
         }}};
}

}  // namespace vimanam
