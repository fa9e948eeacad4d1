#include "gui/navigation/feature.h"

#include <QMenu>

namespace vimanam {

Feature::Feature(Navigator& navigator) : QObject(navigator.window()), navigator_(navigator) {
    connect(&navigator, &Navigator::changed, this, &Feature::refresh);
}

Command* Feature::addSwitch(Command::Description description, Settings& settings,
                            const std::function<bool&(Preferences&)>& field) {
    description.checkable = true;
    Command* const command = add(description, this, [&settings, field](bool on) {
        settings.change([&](Preferences& now) { field(now) = on; });
    });
    const auto follow = [command, &settings, field] {
        Preferences now = settings.preferences();
        command->setChecked(field(now));
    };
    connect(&settings, &Settings::changed, command, follow);
    follow();
    return command;
}

QMenu* Feature::addMenu(const char* name, const QString& title) const {
    auto* const menu = new QMenu(title, navigator_.window());
    menu->setObjectName(name);
    return menu;
}

}  // namespace vimanam
