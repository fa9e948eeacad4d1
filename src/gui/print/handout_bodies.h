#pragma once

#include <QRectF>

#include "gui/print/handout.h"

// The bodies of the handouts, below their heading.
namespace vimanam {

/// What each of them needs. It lives for one painting.
struct Paper {
    QRectF area;
    const Handout& handout;
    const Theme& theme;
    const Sprites& sprites;
};

/// Unhinted, so that lines break alike in the preview and on paper.
[[nodiscard]] QFont paperFont(double units, QFont::Weight weight = QFont::Normal);

/// The empty board, over a strip of pieces that fit its squares.
void paintBoardPage(QPainter& painter, const Paper& page);
/// The rules in force, in the largest type at which they fit.
void paintRulesPage(QPainter& painter, const Paper& page);
/// For one group's throws. It gives no theory away.
void paintTallyPage(QPainter& painter, const Paper& page);

}  // namespace vimanam
