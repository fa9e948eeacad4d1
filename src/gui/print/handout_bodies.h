#pragma once

// The pages of which handouts are made.

#include <QString>

#include "core/game.h"
#include "gui/board/scene.h"
#include "gui/print/handout.h"
#include "gui/print/paper.h"

namespace vimanam {

/// The empty board with each side's start, gate and finish, over a strip of pieces that fit its
/// squares.
[[nodiscard]] PaperPages boardPages(const Handout& handout);
/// The marks that say which start, gate and finish is whose, and each side's arrows.
void paintSides(QPainter& painter, const Paper& page, const Scene& scene);
/// What to say beside that, with more than two sides.
[[nodiscard]] Message arrowsNote();

/// The rules in force, with a picture for each part.
[[nodiscard]] PaperPages rulesPages(const Handout& handout);
[[nodiscard]] QString rulesPageTitle(const RuleSet& rules);

/// For one group's throws. Neither gives any theory away, and nor does the blank table of the ways.
[[nodiscard]] PaperPages tallyPages(const Handout& handout);
[[nodiscard]] PaperPages numberedTallyPages(const Handout& handout);
[[nodiscard]] PaperPages waysPages(const Handout& handout);

[[nodiscard]] PaperPages planPages(const Handout& handout);
[[nodiscard]] PaperPages worksheetPages(const Handout& handout);
[[nodiscard]] PaperPages answerPages(const Handout& handout);

/// How to mark the board out on a floor.
[[nodiscard]] PaperPages floorPages(const Handout& handout);
/// The cards to cut out, and then their answers.
[[nodiscard]] PaperPages cardPages(const Handout& handout);

}  // namespace vimanam
