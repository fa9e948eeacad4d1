#include "classroom/proposal/workings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "classroom/proposal/draft.h"

namespace vimanam::proposal {
namespace {

using Formula = std::function<double(const Bar&)>;

/// As bars() gives them, without listing every pattern each time.
std::vector<Bar> barsOf(const Tally& tally) {
    static const std::vector<std::vector<Bar>> theory = [] {
        std::vector<std::vector<Bar>> byShells;
        for (int shells = 1; shells <= mostShells; ++shells) {
            byShells.push_back(bars(shellDice(shells)));
        }
        return byShells;
    }();
    std::vector<Bar> all = theory.at(tally.size() - 2);
    const double throws = std::max(1, throwsIn(tally));
    for (Bar& bar : all) {
        bar.count = tally[bar.marks];
        bar.share = bar.count / throws;
        bar.expected = bar.chance * throws;
    }
    return all;
}

/// How many counts are not what the formula gives for their bar, even after rounding.
int misfits(const Tally& tally, const std::vector<Bar>& source, const Formula& formula,
            double rounding = 0.5) {
    return howMany(source, [&](const Bar& bar) {
        return std::abs(tally[bar.marks] - formula(bar)) > rounding;
    });
}

}  // namespace

bool isNumberingOfThrows(const Tally& tally) {
    Tally rising(tally.size());
    std::iota(rising.begin(), rising.end(), tally.front() == 1 ? 1 : 0);
    return tally == rising || tally == Tally(rising.rbegin(), rising.rend());
}

bool isWorkedFrom(const Tally& tally, const Tally& source, int slips) {
    const auto at = [&tally](int marks) {
        return marks >= 0 && marks < std::ssize(tally) ? tally[marks] : 0;
    };
    const std::vector<Formula> formulas{
        [](const Bar& bar) { return bar.squares; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.marks; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.marks * bar.marks; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.squares; },
        [](const Bar& bar) { return bar.share * 100; },
        [](const Bar& bar) { return bar.share * 360; },
        [&](const Bar& bar) { return at(bar.marks - 1) + bar.count; },
        [&](const Bar& bar) { return at(bar.marks + 1) + bar.count; }};
    const std::vector<Bar> sourceBars = barsOf(source);
    return howMany(source, [](int count) { return count > 0; }) > 2 &&
           std::ssize(tally) > 3 + slips && tally != source &&
           anyOf(formulas,
                 [&](const Formula& each) { return misfits(tally, sourceBars, each) <= slips; });
}

bool isAsExpected(const Tally& tally) {
    return misfits(tally, barsOf(tally), [](const Bar& bar) { return bar.expected; }, 0.75) == 0;
}

bool isMeanOf(const Tally& tally, const Tally& sum, int groups) {
    return misfits(tally, barsOf(sum),
                   [groups](const Bar& bar) { return 1.0 * bar.count / groups; }) == 0;
}

}  // namespace vimanam::proposal
