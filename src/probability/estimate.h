#pragma once

#include <optional>

#include "probability/fairness.h"
#include "probability/shells.h"

namespace vimanam {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% interval for a share that was seen in this many trials, at least one.
[[nodiscard]] Interval wilsonInterval(double share, double trials);

/// What a tally says about the chance that one shell lands mouth up.
struct MouthEstimate {
    /// Every shell of every throw is one landing.
    long long landings = 0;
    long long mouthsUp = 0;
    double chance = 0;
    /// Wilson's 95% interval.
    double low = 0;
    double high = 0;

    /// Whether the shells may well be fair.
    [[nodiscard]] bool allowsHalf() const { return low <= 0.5 && high >= 0.5; }
    /// For the house rule `mouth`: the nearest percentage that the games allow.
    [[nodiscard]] int mouthPercent() const;
};

/// For as many shells as the tally has counts, less one. Nothing if it holds no throw.
[[nodiscard]] std::optional<MouthEstimate> estimateMouthUp(const Tally& tally);

/// Whether the shape of a tally fits these dice.
[[nodiscard]] Fairness fairnessOfTally(const Dice& dice, const Tally& tally);

}  // namespace vimanam
