#pragma once

#include <vector>

#include "core/move.h"

class QWidget;

namespace vimanam {

class NoticeBar;
struct Layers;

/// What the page of the game in hand lends to other features, so that they need not know it.
class BoardHost {
public:
    virtual ~BoardHost() = default;

    [[nodiscard]] virtual NoticeBar& notices() const = 0;
    /// More to paint on the board.
    virtual void setLayers(Layers layers) = 0;
    /// Moves to mark while the game is being browsed, the first of them lit.
    virtual void setMarkedMoves(std::vector<Move> moves) = 0;
    /// Gives a widget room under the board whenever it is shown, and owns it.
    virtual void addBelowBoard(QWidget* widget) = 0;
    /// Shows another panel in the side panel's place, and owns it until it is deleted.
    virtual void replacePanel(QWidget* other) = 0;
};

}  // namespace vimanam
