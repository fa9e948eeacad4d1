#pragma once

#include "core/game.h"

namespace vimanam::games::coil {

/// The house rules and presets of Kundalini's Coil.
[[nodiscard]] Game game();

}  // namespace vimanam::games::coil
