#pragma once

#include <optional>

#include "core/board.h"
#include "core/match.h"

namespace vimanam {

/// What lies under a point of the board.
struct Hit {
    /// The mover's nearest piece on that square or in that yard or, failing that, anyone's.
    std::optional<Piece> piece;
    std::optional<SquareId> square;
    /// Whose yard it is.
    std::optional<Seat> home;
    std::optional<Seat> finish;
    /// The index of the move whose number is there.
    std::optional<int> badge;

    bool operator==(const Hit&) const = default;
};

/// Whether that piece, or one like it in the same place, makes the move.
[[nodiscard]] bool makesMove(const Match& match, Piece piece, Move move);
[[nodiscard]] bool isLandingOf(const Match& match, const Hit& hit, Move move);

}  // namespace vimanam
