#pragma once

#include <optional>
#include <vector>

#include "core/rules.h"

namespace vimanam {

/// One piece, or several like ones on top of each other, where it is drawn.
struct Stack {
    /// The one on top.
    Piece piece;
    Place place;
    int count = 1;
    /// In board units.
    Point centre;
    double size = 1;
    /// Of two stacks that share a square, -1 for the upper left and 1 for the lower right; else 0.
    int side = 0;
};

/// Every piece but `lifted`, placed so that no stack hides another.
[[nodiscard]] std::vector<Stack> layOut(const Rules& rules, const Position& position,
                                        std::optional<Piece> lifted = std::nullopt);

/// The stack that the piece would be in if it stood at `place`.
[[nodiscard]] Stack stackFor(const Rules& rules, Position position, Piece piece, Place place);

}  // namespace vimanam
