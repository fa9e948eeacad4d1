#pragma once

// What every printed page is made with.

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QRectF>
#include <QSizeF>
#include <QString>

#include <functional>
#include <vector>

#include "gui/navigation/file_chooser.h"
#include "gui/print/handout.h"
#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// What the painter of a page, or of a part of one, needs. It lives for one painting.
struct Paper {
    QRectF area;
    const Handout& handout;
    const Theme& theme;
    const Sprites& sprites;

    [[nodiscard]] Paper part(const QRectF& box) const { return {box, handout, theme, sprites}; }
};

using PaperPainter = std::function<void(QPainter&, const Paper&)>;

struct PaperPage {
    /// With none, it gets the whole sheet and no heading.
    QString title;
    PaperPainter paint;
};

using PaperPages = std::vector<PaperPage>;

/// What a heading takes from the top of a page.
inline constexpr double paperHeadHeight = 68;

/// Inside the margins.
[[nodiscard]] QSizeF paperSize(const Handout& handout);
/// Unhinted, so that lines break alike in the preview and on paper.
[[nodiscard]] QFont paperFont(double units, QFont::Weight weight = QFont::Normal);

/// The page's theme without ornament, for a small picture of a board.
[[nodiscard]] Theme plainTheme(const Paper& page);

/// Wrapped, and as much smaller than `font` as it must be, since two languages take twice the room.
void writeOnPaper(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                  const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
/// Words, and after them a line to write on.
void paintBlank(QPainter& painter, const Paper& line, const QString& words);
/// The title and the handout's name. Returns the rest of the area.
Paper paintHead(QPainter& painter, const Paper& page, const QString& title);

/// Pages of `count` things, two to a page with a line to cut along. `paint` is told which, from 0.
[[nodiscard]] PaperPages halfPages(int count,
                                   const std::function<void(QPainter&, const Paper&, int)>& paint);

void paintPaperPage(QPainter& painter, const QRectF& area, const Handout& handout,
                    const Sprites& sprites, const PaperPage& page);

}  // namespace vimanam
