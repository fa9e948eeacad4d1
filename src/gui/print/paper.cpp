#include "gui/print/paper.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QPageLayout>
#include <QPen>

#include <algorithm>

#include "app/play/preferences.h"
#include "gui/print/grey_painting.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

Theme paperTheme(bool colour) {
    Theme theme = Theme::named(colour ? ThemeName::Cloth : ThemeName::Projector);
    if (!colour) {
        theme.safeSquare = QColor(0xC8, 0xC8, 0xC8);
        theme.border = theme.accentInk = Qt::black;
        theme.lineWeight = 1.3;
    }
    return theme;
}

}  // namespace

QSizeF paperSize(const Handout& handout) {
    return handoutLayout(handout).paintRect(QPageLayout::Inch).size() * paperUnitsPerInch;
}

QFont paperFont(double units, QFont::Weight weight) {
    QFont font = sansFont(units, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Theme plainTheme(const Paper& page) {
    Theme theme = page.handout.colour ? Theme::named(ThemeName::Projector) : page.theme;
    theme.lineWeight = 1;
    return theme;
}

void writeOnPaper(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                  const QColor& colour, Qt::Alignment alignment) {
    constexpr int smallest = 10;
    drawFitted(painter, box, text, fittedFont(font, text, box.size(), smallest), colour, alignment);
}

void paintBlank(QPainter& painter, const Paper& line, const QString& words) {
    const QRectF& box = line.area;
    const QRectF room(box.topLeft(), QSizeF(box.width() * 0.8, box.height()));
    writeOnPaper(painter, room, words, paperFont(23), line.theme.ink,
                 Qt::AlignLeft | Qt::AlignBottom);
    const double from =
        box.left() + painter.boundingRect(room, Qt::TextWordWrap, words).width() + 14;
    painter.setPen(QPen(line.theme.softInk, 1));
    painter.drawLine(QLineF(from, box.bottom() - 5, box.right(), box.bottom() - 5));
}

Paper paintHead(QPainter& painter, const Paper& page, const QString& title) {
    const QString& name = page.handout.name;
    QRectF head(page.area.topLeft(), QSizeF(page.area.width(), paperHeadHeight - 6));
    const double nameWidth =
        std::min(QFontMetricsF(paperFont(26)).horizontalAdvance(name) + 20, head.width() * 0.35);
    const QRectF nameBox(head.right() - nameWidth, head.top(), nameWidth, head.height());
    drawElided(painter, nameBox, name, fittedFont(paperFont(26), name, {nameWidth, 40}, 14),
               page.theme.ink, Qt::AlignRight | Qt::AlignVCenter);
    head.setRight(nameBox.left() - 10);
    writeOnPaper(painter, head, title, serifFont(40), page.theme.accentInk);
    return page.part(page.area.adjusted(0, paperHeadHeight, 0, 0));
}

PaperPages halfPages(int count, const std::function<void(QPainter&, const Paper&, int)>& paint) {
    PaperPages pages;
    for (int first = 0; first < count; first += 2) {
        pages.push_back(
            {{}, [=](QPainter& painter, const Paper& page) {
                 constexpr double gap = 26;
                 const double middle = page.area.center().y();
                 painter.setPen(QPen(page.theme.softInk, 1.5, Qt::DashLine));
                 painter.drawLine(QLineF(page.area.left(), middle, page.area.right(), middle));
                 const double half = (page.area.height() / 2) + gap;
                 paint(painter, page.part(page.area.adjusted(0, 0, 0, -half)), first);
                 if (first + 1 < count) {
                     paint(painter, page.part(page.area.adjusted(0, half, 0, 0)), first + 1);
                 }
             }});
    }
    return pages;
}

void paintPaperPage(QPainter& painter, const QRectF& area, const Handout& handout,
                    const Sprites& sprites, const PaperPage& page) {
    const auto paint = [&](QPainter& inked) {
        const Theme theme = paperTheme(handout.colour);
        const Paper whole{area, handout, theme, sprites};
        inked.setRenderHint(QPainter::Antialiasing);
        page.paint(inked, page.title.isEmpty() ? whole : paintHead(inked, whole, page.title));
    };
    handout.colour ? paint(painter) : paintInGrey(painter, paint);
}

}  // namespace vimanam
