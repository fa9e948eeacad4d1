#pragma once

#include "core/match.h"
#include "gui/board/board_view.h"

// What a place on the board has to do with one of the moves on offer.
namespace vimanam {

/// Whether that piece, or one like it in the same place, makes the move.
[[nodiscard]] bool makesMove(const Match& match, Piece piece, Move move);
[[nodiscard]] bool isLandingOf(const Match& match, const Hit& hit, Move move);

}  // namespace vimanam
