#pragma once

#include <cstdint>

#include "core/rules.h"
#include "core/setup.h"
#include "train/average.h"

namespace vimanam::train {

/// How often the skill figure names the level that played, taking `expert` and `master` as one.
struct SkillCheck {
    /// 1 for each run of five games that is named rightly, and 0 for any other.
    Average overFive;
    /// The same for each game by itself, where it names a level at all.
    Average overOne;
    /// For each run.
    Average lostPerChoice;
};

/// The level plays `runs` runs of five games against `casual` in every other seat.
[[nodiscard]] SkillCheck checkSkill(const Rules& rules, Player level, std::int64_t runs,
                                    std::uint64_t seed);

}  // namespace vimanam::train
