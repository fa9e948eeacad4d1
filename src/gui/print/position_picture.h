#pragma once

#include "core/match.h"
#include "gui/board/picture_file.h"
#include "gui/theme/look.h"

namespace vimanam {

/// The board after `index` actions, in the window's colours. The look must outlive it.
[[nodiscard]] ExportedPicture positionPicture(const Match& match, int index, const Look& look);

}  // namespace vimanam
