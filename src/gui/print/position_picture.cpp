#include "gui/print/position_picture.h"

#include "app/wording/terms.h"
#include "gui/board/piece_painter.h"

namespace vimanam {

ExportedPicture positionPicture(const Match& match, int index, const Look& look) {
    const Board& board = match.rules().board();
    const auto [shorter, longer] = std::minmax({board.outerWidth(), board.outerHeight()});
    const QSize size(qRound(900 * longer / shorter), 900);
    return {size, rulesTitle(match.setup().rules),
            [size, rules = match.setup().rules.build(), colours = coloursOf(match.setup()),
             position = match.stateAt(index).position, &look](QPainter& painter) {
                paintPosition(painter,
                              {*rules, colours, look.theme(), look.sprites(),
                               Viewport(rules->board(), QRectF({}, size))},
                              position);
            }};
}

}  // namespace vimanam
