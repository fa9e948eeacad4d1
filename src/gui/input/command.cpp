#include "gui/input/command.h"

#include <QAbstractButton>

namespace vimanam {

Command::Command(const Description& description, QObject* owner)
    : QAction(description.text, owner), beatsButtons_(description.beatsButtons) {
    setObjectName(description.name);
    setShortcuts(description.keys);
    setIconText(description.shortText);
    setCheckable(description.checkable);
    setAutoRepeat(description.repeats);
}

void bindButton(QAbstractButton* button, QAction* command) {
    const auto follow = [button, command] {
        button->setEnabled(command->isEnabled());
        button->setChecked(command->isChecked());
    };
    button->setCheckable(command->isCheckable());
    follow();
    QObject::connect(command, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, command, &QAction::trigger);
}

}  // namespace vimanam
