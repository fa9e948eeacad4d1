#pragma once

#include <QObject>

#include <functional>

#include "app/storage/settings.h"
#include "gui/input/command.h"
#include "gui/navigation/navigator.h"

class QMenu;

namespace vimanam {

/// One part of what the window does: its commands, its pages and dialogs, and the slots between
/// them. It knows no other feature. MainWindow makes each, and lays out its commands.
class Feature : public QObject {
    Q_OBJECT

protected:
    explicit Feature(Navigator& navigator);

    [[nodiscard]] Navigator& navigator() const { return navigator_; }

    /// A command whose keys work on every page, while it is enabled.
    template <typename Receiver, typename Slot>
    Command* add(const Command::Description& description, const Receiver* receiver,
                 const Slot& slot) {
        Command* const command = addCommand(navigator_.window(), description, receiver, slot);
        command->setParent(this);
        return command;
    }
    /// One that turns a preference on and off. The preference holds the state, and the tick shows
    /// it.
    Command* addSwitch(Command::Description description, Settings& settings,
                       const std::function<bool&(Preferences&)>& field);
    /// An empty submenu. The name is for tests.
    [[nodiscard]] QMenu* addMenu(const char* name, const QString& title) const;

    /// Enables and ticks the commands. It runs whenever the page or the dialogs change, and a
    /// feature connects it to whatever else it reads.
    virtual void refresh() {}

private:
    Navigator& navigator_;
};

}  // namespace vimanam
