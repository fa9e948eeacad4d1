#pragma once

#include "gui/shell/bindings.h"

namespace vimanam {

/// The Help menu, and the start screen's offer of a lesson.
void wireHelpMenu(const Ui::MainWindowForm& form, Shell& shell);

}  // namespace vimanam
