#pragma once

#include <functional>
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
/// One page of them, counted from 0, with the latest players first. `turnTo` shows another page.
void writeResults(ReadingDialog& dialog, AppModel& model, int page,
                  const std::function<void(int page)>& turnTo);
void writeHeritage(ReadingDialog& dialog);
void writeTeaching(ReadingDialog& dialog);
void writeAbout(ReadingDialog& dialog);

}  // namespace vimanam
