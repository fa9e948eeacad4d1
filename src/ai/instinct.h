#pragma once

#include "ai/evaluator.h"

namespace vimanam {

/// A move as a person might choose it: drawn to captures, to new pieces and to the leader, a
/// little by chance, and by the real worth of the moves only as far as `insight` goes. With none it
/// is blind to danger; with a great deal it plays the best move at a glance. It never misses a win.
[[nodiscard]] Move instinctiveMove(const Rules& rules, const Evaluator& evaluator,
                                   const Position& position, Throw thrown, double insight,
                                   Random& mistakes);

}  // namespace vimanam
