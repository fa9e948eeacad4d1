#pragma once

#include "app/storage/saver.h"

namespace vimanam {

class NoticeBar;

/// From now on the bar says whenever anything is not saved, and when the page's own `work`, a game
/// or a class, goes on in a copy.
void reportSavingIn(NoticeBar& notices, const Saver& saver, Work work);

/// What people can do about whatever is not saved, as sentences.
[[nodiscard]] QString savingAdvice(const Saver& saver);

}  // namespace vimanam
