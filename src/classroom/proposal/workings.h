#pragma once

#include "probability/shells.h"

// What a class works out beside its counts, known by arithmetic and so in any language.
namespace vimanam::proposal {

/// Whether it runs 0, 1, 2 or 1, 2, 3, or down to 0.
[[nodiscard]] bool isNumberingOfThrows(const Tally& tally);
/// Whether it is the squares moved, or f times x, a share or a running total of `source`,
/// with at most so many slips.
[[nodiscard]] bool isWorkedFrom(const Tally& tally, const Tally& source, int slips);
/// Whether it is what fair shells should give, but for rounding.
[[nodiscard]] bool isAsExpected(const Tally& tally);
[[nodiscard]] bool isMeanOf(const Tally& tally, const Tally& sum, int groups);

}  // namespace vimanam::proposal
