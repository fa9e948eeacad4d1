#pragma once

#include "gui/shell/bindings.h"

namespace vimanam {

void wireClassroomMenu(const Ui::MainWindowForm& form, Shell& shell);

// Its parts.
void wireBoardAids(const Ui::MainWindowForm& form, Shell& shell);
void wireChallenges(const Ui::MainWindowForm& form, Shell& shell);
void wirePositionPages(const Ui::MainWindowForm& form, Shell& shell);

}  // namespace vimanam
