#pragma once

#include "gui/shell/bindings.h"

// Each gives one menu of the form its actions.
namespace vimanam {

void wireGameMenu(const Ui::MainWindowForm& form, Shell& shell);
void wireMoveMenu(const Ui::MainWindowForm& form, Shell& shell);
void wireViewMenu(const Ui::MainWindowForm& form, Shell& shell);

/// The sound, and the buttons in the corner of the menu bar.
void wireSwitches(const Ui::MainWindowForm& form, Shell& shell);

}  // namespace vimanam
