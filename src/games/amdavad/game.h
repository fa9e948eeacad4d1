#pragma once

#include "core/game.h"

namespace vimanam::games::amdavad {

/// The house rules and presets of Amdavad.
[[nodiscard]] Game game();

}  // namespace vimanam::games::amdavad
