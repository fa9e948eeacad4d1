#pragma once

#include "core/board.h"

namespace vimanam::games::vimanam {

/// The tailed square, tail down, with a safe square every `spacing` steps and yards for `coins`.
[[nodiscard]] Board makeBoard(int spacing, int coins, int gateStep);

}  // namespace vimanam::games::vimanam
