#pragma once

#include "gui/navigation/feature.h"

namespace vimanam {

void wireClassroomMenu(const Ui::MainWindowForm& form, Navigator& shell);

// Its parts.
void wireBoardAids(const Ui::MainWindowForm& form, Navigator& shell);
void wireChallenges(const Ui::MainWindowForm& form, Navigator& shell);
void wirePositionPages(const Ui::MainWindowForm& form, Navigator& shell);

}  // namespace vimanam
