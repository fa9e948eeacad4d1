#pragma once

#include <array>

#include "core/notation.h"
#include "core/random.h"
#include "core/rules.h"
#include "train/average.h"

namespace vimanam::train {

/// A mean for each half of some trials, so that one half can choose a move and the other score it.
using Halves = std::array<double, 2>;

[[nodiscard]] constexpr double overAll(const Halves& halves) {
    return (halves[0] + halves[1]) / 2;
}

/// Averages `playOn(position, throws)` from just after the move. Every move meets the same throws.
template <typename PlayOn>
[[nodiscard]] Halves trialsAfter(const Rules& rules, const Situation& at, Move move, int trials,
                                 const PlayOn& playOn) {
    const Position next = rules.after(at.position, at.thrown, move);
    const Random seeds(hashOf(at.position));
    std::array<Average, 2> halves;
    for (int trial = 0; trial < trials; ++trial) {
        halves[trial % 2].add(playOn(next, Random(seeds.at(trial))));
    }
    return {halves[0].mean(), halves[1].mean()};
}

}  // namespace vimanam::train
