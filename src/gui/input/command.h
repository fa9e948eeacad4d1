#pragma once

#include <QAction>
#include <QKeySequence>
#include <QList>
#include <QWidget>

class QAbstractButton;

namespace vimanam {

/// One thing that a person can ask for. Its key, its menu item and its button all trigger it, and
/// it does nothing while it is disabled. KeyRouter brings it its keys.
class Command : public QAction {
    Q_OBJECT

public:
    struct Description {
        /// For tests to find it by. The program never reads it.
        const char* name = "";
        /// In a menu.
        QString text;
        QList<QKeySequence> keys;
        /// On a small button.
        QString shortText;
        bool checkable = false;
        /// A held key triggers it again and again.
        bool repeats = false;
        /// Its key reaches it even from a focused button that would take that key.
        bool beatsButtons = false;
    };

    Command(const Description& description, QObject* owner);

    [[nodiscard]] bool beatsButtons() const { return beatsButtons_; }

private:
    bool beatsButtons_;
};

/// A command of one page, panel or dialog, which owns it. Its keys work only there.
template <typename Receiver, typename Slot>
Command* addCommand(QWidget* scope, const Command::Description& description,
                    const Receiver* receiver, const Slot& slot) {
    auto* const command = new Command(description, scope);
    scope->addAction(command);
    QObject::connect(command, &QAction::triggered, receiver, slot);
    return command;
}

/// Likewise one for each of the keys 0 to 9. The slot is given the number.
template <typename Receiver>
QList<Command*> addNumberCommands(QWidget* scope, Receiver* receiver, void (Receiver::*slot)(int)) {
    QList<Command*> commands;
    for (int number = 0; number <= 9; ++number) {
        commands << addCommand(scope, {.keys = {Qt::Key_0 + number}}, receiver,
                               [receiver, slot, number] { (receiver->*slot)(number); });
    }
    return commands;
}

/// From now on the button triggers the command, and is enabled and ticked as the command is.
void bindButton(QAbstractButton* button, QAction* command);

}  // namespace vimanam
