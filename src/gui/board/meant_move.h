#pragma once

#include <optional>
#include <vector>

#include "gui/board/hit.h"

namespace vimanam {

/// The indexes of the moves on offer that a click there could mean: that of a badge, those of the
/// mover's own piece, or else those that land there.
[[nodiscard]] std::vector<int> movesMeant(const Match& match, const Hit& hit);

/// The one move that a click there means or, with a `carried` piece, a drop there.
[[nodiscard]] std::optional<Move> moveMeant(const Match& match, const Hit& hit,
                                            std::optional<Piece> carried = std::nullopt);

}  // namespace vimanam
