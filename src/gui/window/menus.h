#pragma once

#include "gui/navigation/feature.h"

// Each gives one menu of the form its actions.
namespace vimanam {

void wireGameMenu(const Ui::MainWindowForm& form, Navigator& shell);
void wireMoveMenu(const Ui::MainWindowForm& form, Navigator& shell);
void wireViewMenu(const Ui::MainWindowForm& form, Navigator& shell);

/// The sound, and the buttons in the corner of the menu bar.
void wireSwitches(const Ui::MainWindowForm& form, Navigator& shell);

}  // namespace vimanam
