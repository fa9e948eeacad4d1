#include <QCoreApplication>
#include <QFont>
#include <QPainter>
#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QStringList>

#include <array>
#include <vector>

#include "app/learn/lesson.h"
#include "app/wording/terms.h"
#include "classroom/prepared.h"
#include "core/dice.h"
#include "core/match.h"
#include "core/setup.h"
#include "gui/board/board_marks.h"
#include "gui/board/board_view.h"
#include "gui/board/frame.h"
#include "gui/board/ground_painter.h"
#include "gui/board/scene.h"
#include "gui/board/viewport.h"
#include "gui/board/ways_strip.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/print/typesetting.h"
#include "gui/theme/theme.h"

namespace vimanam {
namespace {

QString worksheetTitle(const Handout& handout, int index) {
    return handout.say([&] {
        return QString("%1. %2").arg(QString::number(index + 1),
                                     lessonWords(handout.positions[index].title));
    });
}

void paintWorksheetBoard(QPainter& painter, const Paper& box, const PreparedPosition& position) {
    const Match& match = position.match;
    const std::vector<Colour> colours = coloursOf(match.setup());
    const Theme theme = plainTheme(box);
    const Scene scene{match.rules(), colours, theme, box.sprites,
                      Viewport(match.rules().board(), box.area)};
    paintGround(painter, scene);
    paintMarked(painter, scene, restingFrame(match.state().position),
                layersFor({.directions = true, .steps = position.counted, .size = 0.7}), {});
}

void paintWorksheet(QPainter& painter, const Paper& half, int index) {
    const Handout& handout = half.handout;
    const double line = handout.withEnglish ? 62 : 44;
    const PreparedPosition& position = handout.positions[index];
    const QRectF area = paintHead(painter, half, worksheetTitle(handout, index)).area;
    const QRectF question(area.topLeft(), QSizeF(area.width(), handout.withEnglish ? 130 : 96));
    writeOnPaper(painter, question, handout.sayLesson(position.question), paperFont(24),
                 half.theme.ink, Qt::AlignLeft | Qt::AlignTop);
    const QRectF board(question.bottomLeft() + QPointF(0, 4),
                       QSizeF(area.width() * 0.66, area.height() - question.height() - 4));
    paintWorksheetBoard(painter, half.part(board), position);

    QRectF row(QPointF(board.right() + 16, board.top()), QPointF(area.right(), board.top() + line));
    const Dice& dice = position.match.rules().dice();
    std::array<QStringList, 2> ways = waysTable(dice);
    for (int each = 0; each < 2; ++each) {
        ways[each].front() = handout.say([&] { return waysTable(dice)[each].front(); });
    }
    paintWaysTable(painter, row.adjusted(0, 0, 0, line), ways, half.theme,
                   paperFont(21, QFont::Bold));
    row.translate(0, 2 * line);
    // In black and white the sides can be told apart only by their pieces.
    const std::vector<Colour> colours = coloursOf(position.match.setup());
    QRectF side(row.topLeft() + QPointF(0, 6), QSizeF(row.width() / 2, line - 6));
    for (int seat = 0; seat < std::ssize(colours); ++seat) {
        const int down = seat / 2;
        const QRectF box = side.translated((seat % 2) * side.width(), down * line);
        half.sprites.drawPiece(painter, colours[seat], "", {box.left() + 18, box.center().y()}, 34);
        writeOnPaper(painter, box.adjusted(42, 0, 0, 0),
                     handout.say([&] { return colourTitle(colours[seat]); }), paperFont(21),
                     half.theme.ink);
        row.moveTop(box.bottom());
    }
    paintBlank(painter, half.part(row), handout.say(translate("TallyPageWords", "Our names:")));
    for (row.translate(0, line); row.bottom() <= area.bottom(); row.translate(0, line)) {
        paintBlank(painter, half.part(row),
                   row.bottom() + line > area.bottom() ? handout.say(translate("Paper", "Answer:"))
                                                       : QString());
    }
}

}  // namespace

PaperPages worksheetPages(const Handout& handout) {
    if (handout.positions.empty()) {
        return answerPages(handout);
    }
    return halfPages(static_cast<int>(handout.positions.size()), paintWorksheet);
}

PaperPages answerPages(const Handout& handout) {
    std::vector<TextRow> rows;
    for (int index = 0; index < std::ssize(handout.positions); ++index) {
        const PreparedPosition& position = handout.positions[index];
        rows.push_back({{{1,
                          {{worksheetTitle(handout, index), Paragraph::Style::Heading},
                           {handout.sayLesson(position.question), Paragraph::Style::Small},
                           {handout.sayLesson(position.answer)}}}}});
    }
    return typeset(
        handout,
        rows.empty() ? handout.say(translate("Paper", "No position is ticked.")) : handout.say([] {
            return QCoreApplication::translate("Handout", "Answers to the worksheets");
        }),
        rows);
}

}  // namespace vimanam
