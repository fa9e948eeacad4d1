#include "gui/window/key_router.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QWindow>

#include <utility>

#include "gui/input/keys.h"

namespace vimanam {
namespace {

Command* enabledCommand(const QWidget& scope, QKeyCombination key) {
    for (QAction* const action : scope.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(key))) {
            return qobject_cast<Command*>(action);
        }
    }
    return nullptr;
}

/// Whether that arrow would move something in the control.
bool usesArrow(const QWidget& focus, Qt::Key arrow) {
    for (const QWidget* each = &focus; each != nullptr; each = each->parentWidget()) {
        if (qobject_cast<const QAbstractItemView*>(each) != nullptr ||
            qobject_cast<const QAbstractSlider*>(each) != nullptr ||
            qobject_cast<const QAbstractSpinBox*>(each) != nullptr ||
            qobject_cast<const QComboBox*>(each) != nullptr) {
            return true;
        }
    }
    const auto* const field = qobject_cast<const QLineEdit*>(&focus);
    return field != nullptr &&
           ((arrow == Qt::Key_Left && field->cursorPosition() > 0) ||
            (arrow == Qt::Key_Right && field->cursorPosition() < field->text().size()));
}

/// Any key but Tab, a modifier and one with Ctrl or Alt.
bool isPlain(QKeyCombination key) {
    const bool isModifier = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_ScrollLock;
    return !isModifier && key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab &&
           !key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                                 Qt::MetaModifier);
}

}  // namespace

KeyRouter::KeyRouter(const Navigator& navigator, const Settings& settings)
    : navigator_(navigator), settings_(settings) {
    QApplication::instance()->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress && watched->isWidgetType()) {
        editing_ = qobject_cast<QAbstractButton*>(watched) == nullptr;
    }
    const bool isKey =
        type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (isKey && watched->isWindowType() && isForPopup(*static_cast<QKeyEvent*>(event))) {
        return true;
    }
    if (!isKey || watched != navigator_.window()->windowHandle()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        lastReleased_ = {key.nativeScanCode(), key.timestamp()};
        return false;
    }
    if (type == QEvent::ShortcutOverride) {
        // Qt's own shortcuts would be a second route. It keeps only Alt, for the menus.
        const bool ours = !key.modifiers().testFlag(Qt::AltModifier) && key.key() != Qt::Key_Alt;
        if (ours) {
            event->accept();
        }
        return ours;
    }
    const bool inMenus = QApplication::activePopupWidget() != nullptr ||
                         qobject_cast<QMenuBar*>(navigator_.window()->focusWidget()) != nullptr;
    return !inMenus && (resendMended(*watched, key) || route(key));
}

bool KeyRouter::isForPopup(QKeyEvent& key) {
    if (key.type() != QEvent::ShortcutOverride) {
        return std::exchange(closedPopup_, false) && key.type() == QEvent::KeyPress;
    }
    QWidget* const popup = QApplication::activePopupWidget();
    closedPopup_ = false;
    if (popup == nullptr || key.modifiers().testFlag(Qt::AltModifier) || key.key() == Qt::Key_Alt) {
        return false;
    }
    QApplication::sendEvent(popup->focusWidget() != nullptr ? popup->focusWidget() : popup, &key);
    closedPopup_ = QApplication::activePopupWidget() != popup;
    key.accept();
    return true;
}

bool KeyRouter::resendMended(QObject& target, const QKeyEvent& press) const {
    // X11 repeats a key as a release and a press at one instant, and Qt does not always see the
    // pair.
    const std::pair<quint32, quint64> moment(press.nativeScanCode(), press.timestamp());
    const bool repeats = press.isAutoRepeat() || (moment.first != 0 && moment == lastReleased_);
    const int key = latinKey(press);
    if (key == press.key() && repeats == press.isAutoRepeat()) {
        return false;
    }
    QKeyEvent mended(press.type(), key, press.modifiers(), press.text(), repeats);
    QApplication::sendEvent(&target, &mended);
    return true;
}

bool KeyRouter::route(const QKeyEvent& press) {
    const QKeyCombination key = commandKey(press);
    QWidget* const focused = navigator_.window()->focusWidget();
    QWidget& focus = focused != nullptr ? *focused : navigator_.front();
    auto* const button = qobject_cast<QAbstractButton*>(&focus);

    Command* command = clickerCommand(key, focus);
    if (command == nullptr && !isClaimed(press, focus)) {
        command = commandFor(key, focus);
    } else if (command == nullptr && button != nullptr) {
        Command* const nearby = nearbyCommand(key, focus);
        command = nearby != nullptr && nearby->beatsButtons() ? nearby : nullptr;
    }
    editing_ = command == nullptr && (button == nullptr || !isPlain(key));
    if (command != nullptr) {
        if (command->autoRepeat() || !press.isAutoRepeat()) {
            command->trigger();
        }
        return true;
    }
    if (isPlain(key) && !press.isAutoRepeat() && navigator_.dialogs().top() == nullptr &&
        navigator_.current().skipAnimation()) {
        return true;
    }
    if (button != nullptr && key.key() == Qt::Key_Return) {
        if (!press.isAutoRepeat() && !button->isChecked()) {
            button->click();
        }
        return true;
    }
    return false;
}

bool KeyRouter::isClaimed(const QKeyEvent& press, QWidget& focus) const {
    if (const auto* const button = qobject_cast<QAbstractButton*>(&focus)) {
        // Enter never unticks. On a choice that is made it goes on to the dialog, and accepts that.
        const bool passesOn = button->isChecked() && navigator_.front().isAncestorOf(button);
        return press.key() == Qt::Key_Space || (isEnterKey(press.key()) && !passesOn);
    }
    QKeyEvent question(QEvent::ShortcutOverride, press.key(), press.modifiers(), press.text());
    question.ignore();
    QApplication::sendEvent(&focus, &question);
    return question.isAccepted();
}

Command* KeyRouter::clickerCommand(QKeyCombination key, const QWidget& focus) const {
    const bool forward = key == Qt::Key_Right || key == Qt::Key_Down;
    const bool back = key == Qt::Key_Left || key == Qt::Key_Up;
    if (!settings_.preferences().classroom || !(forward || back) ||
        (editing_ && usesArrow(focus, key.key()))) {
        return nullptr;
    }
    return commandFor(forward ? Qt::Key_PageDown : Qt::Key_PageUp, focus);
}

Command* KeyRouter::nearbyCommand(QKeyCombination key, const QWidget& focus) const {
    const QWidget& front = navigator_.front();
    for (const QWidget* scope = &focus; scope == &front || front.isAncestorOf(scope);
         scope = scope->parentWidget()) {
        if (Command* const command = enabledCommand(*scope, key)) {
            return command;
        }
    }
    return nullptr;
}

Command* KeyRouter::commandFor(QKeyCombination key, const QWidget& focus) const {
    for (Command* const command :
         {nearbyCommand(key, focus), enabledCommand(navigator_.front(), key),
          enabledCommand(*navigator_.window(), key)}) {
        if (command != nullptr) {
            return command;
        }
    }
    return nullptr;
}

}  // namespace vimanam
