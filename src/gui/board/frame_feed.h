#pragma once

#include "gui/board/board_view.h"
#include "gui/board/dice_mat.h"
#include "gui/board/presenter.h"

namespace vimanam {

/// From now on the board and the mat show each of the presenter's frames of the controller's game.
void feedFrames(const Presenter& presenter, const Controller& controller, BoardView& board,
                DiceMat& mat);

}  // namespace vimanam
