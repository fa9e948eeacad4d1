#pragma once

#include "core/board.h"

namespace vimanam::games::coil {

/// A serpent of `length` squares coiled on a disc, with the seats' yards round the rim.
[[nodiscard]] Board makeBoard(int length, int seats);

}  // namespace vimanam::games::coil
