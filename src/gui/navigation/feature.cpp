#include "gui/navigation/feature.h"

#include <QAction>

namespace vimanam {

void keepUpdated(Navigator& shell, const std::function<void()>& update) {
    QObject::connect(&shell, &Navigator::changed, &shell, update);
    QObject::connect(&shell.model().controller(), &Controller::changed, &shell, update);
    QObject::connect(&shell.model().settings(), &Settings::changed, &shell, update);
    update();
}

void bindPreference(QAction* action, Navigator& shell,
                    const std::function<bool&(Preferences&)>& field) {
    Settings& settings = shell.model().settings();
    QObject::connect(action, &QAction::triggered, &shell, [&settings, field](bool on) {
        settings.change([&](Preferences& now) { field(now) = on; });
    });
    keepUpdated(shell, [action, &settings, field] {
        Preferences now = settings.preferences();
        action->setChecked(field(now));
    });
}

}  // namespace vimanam
