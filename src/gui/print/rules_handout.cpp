#include <QCoreApplication>
#include <QPainter>
#include <QTextLayout>

#include <array>
#include <span>

#include "app/wording/rules_text.h"
#include "app/wording/sentences.h"
#include "gui/print/handout_bodies.h"

namespace vimanam {
namespace {

/// Sets the rules in type of one size. With no painter it only measures them.
class RulesSetter {
    Q_DECLARE_TR_FUNCTIONS(RulesSetter)

public:
    RulesSetter(QPainter* painter, const Paper& page, const RulesText& text, int size)
        : painter_(painter), page_(page), text_(text), size_(size) {}

    /// Returns where the last line ends.
    [[nodiscard]] double set() const {
        const QRectF& area = page_.area;
        const double width = (area.width() - 44) / 2;
        const std::span<const RuleSection> all = text_.sections;
        const std::size_t split = evenSplit(width);
        double y = std::max(column(all.first(split), area.left(), width),
                            column(all.subspan(split), area.right() - width, width));
        y = throwTable(y) + (size_ * 0.7);
        return y + paragraph({area.left(), y}, area.width(),
                             sentences({text_.oursNote, text_.boardNote}), paperFont(size_ * 0.85),
                             page_.theme.softInk);
    }

private:
    /// Returns its height.
    double paragraph(QPointF corner, double width, const QString& words, const QFont& font,
                     const QColor& colour) const {
        QTextLayout layout(words, font);
        double height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, height});
            height += line.height();
        }
        layout.endLayout();
        if (painter_ != nullptr) {
            painter_->setPen(colour);
            layout.draw(painter_, corner);
        }
        return height;
    }

    double column(std::span<const RuleSection> sections, double left, double width) const {
        double y = page_.area.top() + (size_ * 0.4);
        for (const RuleSection& section : sections) {
            y += paragraph({left, y}, width, section.title, paperFont(size_ * 1.2, QFont::Bold),
                           page_.theme.accentInk);
            for (const RuleLine& line : section.lines) {
                y += size_ * 0.15;
                paragraph({left, y}, size_, "•", paperFont(size_), page_.theme.accentInk);
                y += paragraph({left + (size_ * 0.8), y}, width - (size_ * 0.8), markedText(line),
                               paperFont(size_), page_.theme.ink);
            }
            y += size_ * 0.7;
        }
        return y;
    }

    /// How many sections go in the first column.
    [[nodiscard]] std::size_t evenSplit(double width) const {
        const RulesSetter ruler(nullptr, page_, text_, size_);
        const std::span<const RuleSection> all = text_.sections;
        std::pair best(ruler.column(all, 0, width), all.size());
        for (std::size_t split = 1; split < all.size(); ++split) {
            best = std::min(best, {std::max(ruler.column(all.first(split), 0, width),
                                            ruler.column(all.subspan(split), 0, width)),
                                   split});
        }
        return best.second;
    }

    double tableRow(double y, const QStringList& cells, QFont::Weight weight) const {
        constexpr std::array edges{0.0, 0.22, 0.37, 1.0};
        const QRectF& area = page_.area;
        double height = 0;
        for (int cell = 0; cell < cells.size(); ++cell) {
            height = std::max(
                height, paragraph({area.left() + (edges[cell] * area.width()), y + 3},
                                  ((edges[cell + 1] - edges[cell]) * area.width()) - 8, cells[cell],
                                  paperFont(size_ * 0.95, weight), page_.theme.ink));
        }
        y += height + 6;
        if (painter_ != nullptr) {
            painter_->setPen(QPen(page_.theme.softInk, weight == QFont::Bold ? 2 : 0.6));
            painter_->drawLine(QLineF(area.left(), y, area.right(), y));
        }
        return y;
    }

    /// It leaves out the chances, which a class is to find for itself.
    [[nodiscard]] double throwTable(double y) const {
        y = tableRow(y, {tr("You see"), tr("It counts"), tr("What you do")}, QFont::Bold);
        for (const ThrowRow& row : text_.throws) {
            y = tableRow(y, {row.shows, QString::number(row.outcome.thrown.value), effectText(row)},
                         QFont::Normal);
        }
        return y;
    }

    QPainter* painter_;
    const Paper& page_;
    const RulesText& text_;
    int size_;
};

}  // namespace

void paintRulesPage(QPainter& painter, const Paper& page) {
    const RulesText text = rulesText(*page.handout.setup.rules.build());
    int size = 24;
    while (size > 8 && RulesSetter(nullptr, page, text, size).set() > page.area.bottom()) {
        --size;
    }
    static_cast<void>(RulesSetter(&painter, page, text, size).set());
}

}  // namespace vimanam
