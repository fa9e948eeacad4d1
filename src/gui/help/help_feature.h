#pragma once

#include "gui/navigation/feature.h"

namespace vimanam {

/// The Help menu, and the start screen's offer of a lesson.
void wireHelpMenu(const Ui::MainWindowForm& form, Navigator& shell);

}  // namespace vimanam
