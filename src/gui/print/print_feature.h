#pragma once

#include "gui/navigation/feature.h"

namespace vimanam {

/// Adds printing to the Classroom menu, and pictures of a position to the Game menu.
void wirePaperMenu(const Ui::MainWindowForm& form, Navigator& shell);

}  // namespace vimanam
