#pragma once

#include "core/rules.h"

namespace vimanam {

/// The baseline of every game, as docs/computer.md defines it. It needs nothing but the rules.
[[nodiscard]] Move greedyMove(const Rules& rules, const Position& position, Throw thrown);

}  // namespace vimanam
