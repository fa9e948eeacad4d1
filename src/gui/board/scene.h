#pragma once

#include <span>
#include <vector>

#include "core/match.h"
#include "gui/board/viewport.h"
#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// What every painter of a board needs. It lives for one painting.
struct Scene {
    const Rules& rules;
    /// One for each seat.
    std::span<const Colour> colours;
    const Theme& theme;
    const Sprites& sprites;
    Viewport view;
    /// The pixels below which no text is set.
    int leastText = 0;

    [[nodiscard]] const Board& board() const { return rules.board(); }
    [[nodiscard]] const Square& squareAt(Seat seat, int step) const {
        return board().squareAt(seat, step);
    }
    /// The width of the board's outlines, in pixels.
    [[nodiscard]] double lineWidth() const {
        return theme.lineWeight * std::clamp(view.unit() * 0.032, 0.4, 2.6);
    }
    /// The height of the numbers and marks that are pinned to pieces, in pixels.
    [[nodiscard]] double badgeSize() const {
        return std::min(view.unit() * 0.5, (theme.plain ? 24 : 17) + (view.unit() * 0.1));
    }
};

[[nodiscard]] inline std::vector<Colour> coloursOf(const Setup& setup) {
    std::vector<Colour> colours;
    colours.reserve(setup.seats.size());
    for (const SeatSetup& seat : setup.seats) {
        colours.push_back(seat.colour);
    }
    return colours;
}

}  // namespace vimanam
