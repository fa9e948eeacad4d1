#pragma once

#include <memory>

#include "core/rules.h"
#include "gui/dialogs/reading_dialog.h"

class QMenuBar;

// Each writes one page of the Help menu.
namespace vimanam {

class AppModel;

void writeHowToPlay(ReadingDialog& dialog, const std::shared_ptr<const Rules>& rules);
/// The menus' own shortcuts are read from them, so they cannot be out of date.
void writeKeys(ReadingDialog& dialog, const QMenuBar& menus);
void writeResults(ReadingDialog& dialog, AppModel& model);
void writeHeritage(ReadingDialog& dialog);
void writeTeaching(ReadingDialog& dialog);
void writeAbout(ReadingDialog& dialog);

}  // namespace vimanam
