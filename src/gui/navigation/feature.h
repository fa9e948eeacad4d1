#pragma once

#include "gui/navigation/navigator.h"

namespace Ui {
class MainWindowForm;
}

// What every menu needs to keep its actions enabled and ticked as they should be.
namespace vimanam {

/// Runs `update` now, and whenever the game, the settings or what the window shows changes.
void keepUpdated(Navigator& shell, const std::function<void()>& update);

/// Makes a checkable action and a preference follow each other.
void bindPreference(QAction* action, Navigator& shell,
                    const std::function<bool&(Preferences&)>& field);

}  // namespace vimanam
