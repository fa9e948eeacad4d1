#pragma once

#include <QKeyCombination>
#include <QObject>

#include <utility>

#include "app/storage/settings.h"
#include "gui/input/command.h"
#include "gui/navigation/navigator.h"

class QKeyEvent;

namespace vimanam {

/// The one way by which a key reaches a Command. A press goes to the first of these that wants it:
///
/// 1. In classroom mode an arrow is a clicker's, and stands for Page Down or Page Up.
/// 2. The control in focus. It claims a key by accepting its ShortcutOverride event.
/// 3. An enabled command of the widgets around the focus, of the page or top dialog, or of the
///    window, in that order.
/// 4. The page, to skip its animation.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(const Navigator& navigator, const Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A drop-down list acts on Enter and Escape when Qt only asks whether it wants them. The press
    /// that follows must then go nowhere, or it would answer the dialog too.
    [[nodiscard]] bool isForPopup(QKeyEvent& key);
    /// Sends the press again if its key or its mark of repeating is wrong, and says if it did.
    bool resendMended(QObject& target, const QKeyEvent& press) const;
    /// Returns whether the press is used up.
    bool route(const QKeyEvent& press);
    [[nodiscard]] Command* clickerCommand(QKeyCombination key, const QWidget& focus) const;
    [[nodiscard]] Command* commandFor(QKeyCombination key, const QWidget& focus) const;
    /// Of the focus and the widgets around it, as far as the page or dialog.
    [[nodiscard]] Command* nearbyCommand(QKeyCombination key, const QWidget& focus) const;
    [[nodiscard]] bool isClaimed(const QKeyEvent& press, QWidget& focus) const;

    const Navigator& navigator_;
    const Settings& settings_;
    /// The scan code and the time of the last key that came up.
    std::pair<quint32, quint64> lastReleased_;
    /// Someone has typed in, clicked in or tabbed to a control since the last button or command.
    bool editing_ = false;
    bool closedPopup_ = false;
};

}  // namespace vimanam
