#pragma once

#include "core/game.h"

namespace vimanam::games::vimanam {

/// The house rules and presets of Vimanam.
[[nodiscard]] Game game();

}  // namespace vimanam::games::vimanam
