#pragma once

#include <optional>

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
    /// While the game is being browsed, numbers the legal moves as in play, and lights this one.
    virtual void setMarkedMove(std::optional<Move> move) = 0;
    /// Gives a widget room under the board whenever it is shown, and owns it.
    virtual void addBelowBoard(QWidget* widget) = 0;
    /// The same at the head of the side panel, which leaves the board just as it is.
    virtual void addToPanel(QWidget* widget) = 0;
    /// Shows another panel in the side panel's place, and owns it until it is deleted.
    virtual void replacePanel(QWidget* other) = 0;
};

}  // namespace vimanam
