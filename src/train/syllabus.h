#pragma once

#include <vector>

#include "core/game.h"
#include "core/random.h"

namespace vimanam::train {

/// A rule set, and its share of the positions that a network learns from.
struct Subject {
    RuleSet rules;
    double share = 0;
    /// Such subjects get more than their shares where the network errs more, and less elsewhere.
    bool byNeed = false;
};

/// What a network is taught: `main` itself for `mainShare` of the time, and otherwise the presets
/// and `variants` random choices of house rules that the same network plays.
[[nodiscard]] std::vector<Subject> syllabusFor(const RuleSet& main, double mainShare, int variants,
                                               Random& random);

}  // namespace vimanam::train
