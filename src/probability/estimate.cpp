#include "probability/estimate.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/catalogue.h"

namespace vimanam {

Interval wilsonInterval(double share, double trials) {
    constexpr double z = 1.959963984540054;
    const double centre = ((trials * share) + (z * z / 2)) / (trials + (z * z));
    const double reach =
        z * std::sqrt((trials * share * (1 - share)) + (z * z / 4)) / (trials + (z * z));
    return {std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

int MouthEstimate::mouthPercent() const {
    const auto nearest = static_cast<int>(std::lround(100 * chance));
    for (const HouseRule& rule : catalogue().front().houseRules) {
        if (rule.name == "mouth") {
            return std::clamp(nearest, rule.lowest, rule.highest);
        }
    }
    return nearest;
}

std::optional<MouthEstimate> estimateMouthUp(const Tally& tally) {
    MouthEstimate estimate;
    const long long shells = std::ssize(tally) - 1;
    for (long long mouths = 0; mouths <= shells; ++mouths) {
        estimate.landings += shells * tally[mouths];
        estimate.mouthsUp += mouths * tally[mouths];
    }
    if (estimate.landings == 0) {
        return std::nullopt;
    }
    const auto landings = static_cast<double>(estimate.landings);
    estimate.chance = static_cast<double>(estimate.mouthsUp) / landings;
    const Interval likely = wilsonInterval(estimate.chance, landings);
    estimate.low = likely.low;
    estimate.high = likely.high;
    return estimate;
}

Fairness fairnessOfTally(const Dice& dice, const Tally& tally) {
    std::vector<int> observed;
    observed.reserve(tally.size());
    for (const Outcome& outcome : dice.outcomes()) {
        observed.push_back(tally.at(outcome.marks));
    }
    return fairnessOfCounts(dice, std::move(observed));
}

}  // namespace vimanam
