#pragma once

#include <QWidget>

#include <optional>

#include "core/game.h"

namespace vimanam {

class BoardView;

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
    /// The board of which a picture can be saved, if it has one.
    [[nodiscard]] virtual const BoardView* boardInSight() const { return nullptr; }

    /// While a lesson leads it, it shows only what the lesson is about, and says when the clicker
    /// has run out of things to do on it.
    [[nodiscard]] bool isLed() const { return isLed_; }
    void setLed(bool led) {
        isLed_ = led;
        followLead();
    }

signals:
    /// Forward is 1, and back is -1.
    void ranOut(int direction);

protected:
    virtual void followLead() {}

private:
    bool isLed_ = false;
};

}  // namespace vimanam
