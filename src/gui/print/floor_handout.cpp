#include <QChar>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPen>
#include <QPointF>
#include <QRectF>
#include <QSizeF>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <vector>

#include "classroom/cards.h"
#include "core/error.h"
#include "core/rules.h"
#include "core/setup.h"
#include "gui/board/board_marks.h"
#include "gui/board/frame.h"
#include "gui/board/ground_painter.h"
#include "gui/board/scene.h"
#include "gui/board/viewport.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/print/typesetting.h"
#include "gui/theme/look.h"
#include "gui/theme/theme.h"

namespace vimanam {
namespace {

constexpr int cardsOnAPage = 8;

void paintFloorBoard(QPainter& painter, const Paper& box) {
    const std::shared_ptr<const Rules> rules = box.handout.setup.rules.build();
    const std::vector<Colour> colours = coloursOf(box.handout.setup);
    const Theme theme = plainTheme(box);
    const Scene scene{*rules, colours, theme, box.sprites, Viewport(rules->board(), box.area)};
    paintGround(painter, scene);
    paintSides(painter, box, scene);
    layersFor({.floorNames = true}).above(painter, scene, restingFrame(rules->start()));
}

void paintCards(QPainter& painter, const Paper& page, int first) {
    const Handout& handout = page.handout;
    const QSizeF size(page.area.width() / 2, page.area.height() * 2 / cardsOnAPage);
    for (int index = first;
         index < std::min(first + cardsOnAPage, static_cast<int>(handout.cards.size())); ++index) {
        const Card& card = handout.cards[index];
        const int down = (index - first) / 2;
        const QRectF edge(
            page.area.topLeft() + QPointF((index % 2) * size.width(), down * size.height()), size);
        painter.setPen(QPen(page.theme.softInk, 1.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(edge);
        const QRectF head(edge.topLeft() + QPointF(22, 14), QSizeF(size.width() - 44, 50));
        writeOnPaper(painter, head, QString::number(index + 1), serifFont(34),
                     page.theme.accentInk);
        writeOnPaper(painter, head, handout.say([&card] {
            return QCoreApplication::translate("Paper", "%n second(s)", nullptr, card.seconds);
        }),
                     paperFont(22), page.theme.softInk, Qt::AlignRight | Qt::AlignVCenter);
        writeOnPaper(painter, edge.adjusted(22, 70, -22, -18), handout.sayLesson(card.text),
                     paperFont(32), page.theme.ink, Qt::AlignCenter);
    }
}

}  // namespace

PaperPages floorPages(const Handout& handout) {
    using Style = Paragraph::Style;
    const auto words = [&handout](double share, const Message& message,
                                  Style style = Style::Plain) {
        return TextCell{share, {{handout.say(message), style}}};
    };
    std::vector<TextRow> rows{{{{0.08}, {0.84, {}, paintFloorBoard, 1}, {0.08}}, false}};
    if (handout.setup.seats.size() > 2) {
        rows.push_back({{words(1, arrowsNote())}, false});
    }
    rows.push_back(
        {{words(1, translate("Paper",
                             "Mark the big square with chalk or tape. Its corners are right when "
                             "both diagonals are equal. Then add the lines inside, cross the "
                             "flower squares, and write each square’s name in it."))},
         false});
    rows.push_back({{words(0.25, translate("Paper", "One square"), Style::Bold),
                     words(0.25, translate("Paper", "Each side"), Style::Bold),
                     words(0.25, translate("Paper", "Each diagonal"), Style::Bold),
                     words(0.25, translate("Paper", "Tape for the lines"), Style::Bold)}});
    const double across =
        std::sqrt(static_cast<double>(handout.setup.rules.build()->board().squares.size()));
    for (const double square : {1.0, 0.8, 0.6}) {
        const double side = square * across;
        TextRow& row = rows.emplace_back();
        for (const double metres :
             {square, side, side * std::numbers::sqrt2, side * 2 * (across + 1)}) {
            //: Metres.
            row.cells.push_back({0.25,
                                 {{handout
                                       .say([metres] {
                                           return QCoreApplication::translate("Paper", "%1 m")
                                               .arg(QLocale().toString(metres, 'g', 3));
                                       })
                                       .replace(QChar::LineSeparator, " / ")}}});
        }
    }
    rows.push_back(
        {{words(
             1,
             translate(
                 "Paper",
                 "You need four shells, and four walkers from each team. Row 1 is the side nearest "
                 "the screen. A walker who reaches the middle sits down outside the board."))},
         false});
    return typeset(handout, handout.say(translate("Paper", "Human Amdavad: the floor plan")), rows);
}

PaperPages cardPages(const Handout& handout) {
    PaperPages pages;
    for (int first = 0; first < std::ssize(handout.cards); first += cardsOnAPage) {
        pages.push_back({{}, [first](QPainter& painter, const Paper& page) {
                             paintCards(painter, page, first);
                         }});
    }
    std::vector<TextRow> rows;
    rows.reserve(handout.cards.size());
    for (int index = 0; index < std::ssize(handout.cards); ++index) {
        rows.push_back({{{0.06, {{QString::number(index + 1), Paragraph::Style::Bold}}},
                         {0.94, {{handout.sayLesson(handout.cards[index].answer)}}}}});
    }
    if (!rows.empty()) {
        const PaperPages answers =
            typeset(handout, handout.say(translate("Paper", "Answers to the cards")), rows);
        pages.insert(pages.end(), answers.begin(), answers.end());
    }
    return pages;
}

}  // namespace vimanam
