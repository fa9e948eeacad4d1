#include "gui/print/typesetting.h"

#include <QFont>
#include <QPainter>
#include <QPen>
#include <QPointF>
#include <QSizeF>
#include <QTextLayout>
#include <QTextLine>
#include <QTextOption>

#include <algorithm>
#include <optional>

namespace vimanam {
namespace {

/// Without one, type is only measured.
struct Pen {
    QPainter& painter;
    const Paper& page;
};

/// Each of these returns the height that it takes.
double setParagraph(const Paragraph& paragraph, QPointF corner, double width, int size,
                    const std::optional<Pen>& pen) {
    using Style = Paragraph::Style;
    const Style style = paragraph.style;
    const double times = style == Style::Heading ? 1.15 : (style == Style::Small ? 0.85 : 1);
    QTextLayout layout(
        paragraph.text,
        paperFont(size * times,
                  style == Style::Bold || style == Style::Heading ? QFont::Bold : QFont::Normal));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    if (pen) {
        pen->painter.setPen(style == Style::Heading || style == Style::Answer
                                ? pen->page.theme.accentInk
                                : pen->page.theme.ink);
        layout.draw(&pen->painter, corner);
    }
    return paragraph.text.isEmpty() ? 0 : height + (size * 0.12);
}

double setRow(const TextRow& row, QPointF corner, double width, int size,
              const std::optional<Pen>& pen) {
    const double margin = size * 0.22;
    double tallest = 0;
    QPointF at = corner + QPointF(0, margin);
    for (const TextCell& cell : row.cells) {
        const double inside = (cell.share * width) - (&cell == &row.cells.back() ? 0 : 14);
        double height = cell.picture ? inside * cell.aspect : 0;
        if (cell.picture && pen) {
            cell.picture(pen->painter, pen->page.part({at, QSizeF(inside, height)}));
        }
        for (const Paragraph& paragraph : cell.paragraphs) {
            height += setParagraph(paragraph, at + QPointF(0, height), inside, size, pen);
        }
        tallest = std::max(tallest, height);
        at.rx() += cell.share * width;
    }
    tallest += 2 * margin;
    if (pen && row.isRuled) {
        pen->painter.setPen(QPen(pen->page.theme.softInk, 0.6));
        pen->painter.drawLine(corner + QPointF(0, tallest), corner + QPointF(width, tallest));
    }
    return tallest;
}

std::vector<std::vector<TextRow>> breakIntoPages(const std::vector<TextRow>& rows, QSizeF room,
                                                 int size) {
    std::vector<std::vector<TextRow>> pages(1);
    double used = 0;
    for (const TextRow& row : rows) {
        const double height = setRow(row, {}, room.width(), size, std::nullopt);
        if (used > 0 && used + height > room.height()) {
            pages.emplace_back();
            used = 0;
        }
        pages.back().push_back(row);
        used += height;
    }
    return pages;
}

}  // namespace

PaperPages typeset(const Handout& handout, const QString& title, const std::vector<TextRow>& rows) {
    constexpr int largest = 25;
    constexpr int smallest = 17;
    const QSizeF room = paperSize(handout) - QSizeF(0, paperHeadHeight);
    const std::size_t fewest = breakIntoPages(rows, room, smallest).size();
    int size = largest;
    while (breakIntoPages(rows, room, size).size() > fewest) {
        --size;
    }
    PaperPages pages;
    for (const std::vector<TextRow>& onPage : breakIntoPages(rows, room, size)) {
        pages.push_back({title, [onPage, size](QPainter& painter, const Paper& page) {
                             double y = page.area.top();
                             for (const TextRow& row : onPage) {
                                 y += setRow(row, {page.area.left(), y}, page.area.width(), size,
                                             {{painter, page}});
                             }
                         }});
    }
    return pages;
}

}  // namespace vimanam
