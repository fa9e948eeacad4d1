#pragma once

#include <QString>

#include <cstdint>
#include <vector>

#include "gui/print/handout.h"
#include "gui/print/paper.h"

namespace vimanam {

struct Paragraph {
    enum class Style : std::uint8_t { Plain, Bold, Heading, Answer, Small };

    QString text;
    Style style = Style::Plain;
};

/// Paragraphs, or else a picture.
struct TextCell {
    /// Of the page's width.
    double share = 1;
    std::vector<Paragraph> paragraphs;
    PaperPainter picture;
    /// The picture's height, as a share of its width.
    double aspect = 0.58;
};

/// Cells side by side, which are never parted by the end of a page.
struct TextRow {
    std::vector<TextCell> cells;
    /// A line goes under it.
    bool isRuled = true;
};

/// Sets the rows on as few pages as will hold them, in the largest type at which they do. There is
/// always a page.
[[nodiscard]] PaperPages typeset(const Handout& handout, const QString& title,
                                 const std::vector<TextRow>& rows);

}  // namespace vimanam
