#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <vector>

#include "core/board.h"
#include "core/move.h"
#include "core/position.h"
#include "core/rules.h"
#include "core/setup.h"
#include "gui/board/board_view.h"

namespace vimanam {

/// What a teacher has asked to have written on a board.
struct BoardMarks {
    struct Tag {
        Piece piece;
        QString text;
    };

    bool letters = false;
    /// Every square has its name on the floor in its corner.
    bool floorNames = false;
    /// An arrow shows which way each piece goes next.
    bool directions = false;
    /// Whose steps are written on the squares, and on the pieces of that seat.
    std::optional<Seat> steps;
    /// Beside pieces, and only while they stand as in `tagged`.
    std::vector<Tag> tags;
    Position tagged;
    /// Those on offer there, whose numbers the tags keep clear of.
    std::vector<Move> moves;
    /// The piece in hand.
    std::optional<Piece> ringed;
    /// Of the numbers on the squares, as a share of a square.
    double size = 0.55;
};

[[nodiscard]] Layers layersFor(const BoardMarks& marks);

/// Whether the squares have names other than their numbers.
[[nodiscard]] bool hasLetters(const Board& board);

/// Shows a position at rest.
void showPosition(BoardView& view, std::shared_ptr<const Rules> rules, const Setup& setup,
                  const Position& position);

}  // namespace vimanam
