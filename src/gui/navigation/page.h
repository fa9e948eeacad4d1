#pragma once

#include <QWidget>

#include <optional>

#include "core/game.h"

namespace vimanam {

/// Something that fills the window below the menus. One shows at a time.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It has just been shown, or the last dialog over it has gone.
    virtual void comeIntoSight() {}
    /// Ends what it is animating, for a key that has no other use. False if there was nothing.
    virtual bool skipAnimation() { return false; }
    /// Those that Help should explain, if it is about a game.
    [[nodiscard]] virtual std::optional<RuleSet> rulesInSight() const { return std::nullopt; }
    /// Whether it is about the class in hand.
    [[nodiscard]] virtual bool showsClass() const { return false; }
};

}  // namespace vimanam
