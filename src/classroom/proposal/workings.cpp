#include "classroom/proposal/workings.h"

#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "classroom/proposal/draft.h"

namespace vimanam::proposal {
namespace {

using Formula = std::function<double(const Bar&)>;

std::vector<Bar> barsOf(const Tally& tally) {
    return bars(shellDice(static_cast<int>(tally.size()) - 1), tally);
}

/// Whether each count is what the formula gives for its bar, but for rounding.
bool follows(const Tally& tally, const std::vector<Bar>& source, const Formula& formula,
             double rounding = 0.5) {
    return allOf(source, [&](const Bar& bar) {
        return std::abs(tally[bar.marks] - formula(bar)) <= rounding;
    });
}

}  // namespace

bool isNumberingOfThrows(const Tally& tally) {
    const std::vector<Bar> all = barsOf(tally);
    return follows(tally, all, [](const Bar& bar) { return bar.marks; }) ||
           follows(tally, all, [](const Bar& bar) { return bar.marks + 1; }) ||
           follows(tally, all, [&](const Bar& bar) { return tally.size() - 1 - bar.marks; });
}

bool isWorkedFrom(const Tally& tally, const Tally& source) {
    Tally running(source.size());
    std::partial_sum(source.begin(), source.end(), running.begin());
    const std::vector<Formula> formulas{
        [](const Bar& bar) { return bar.squares; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.marks; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.marks * bar.marks; },
        [](const Bar& bar) { return 1.0 * bar.count * bar.squares; },
        [](const Bar& bar) { return bar.share * 100; },
        [](const Bar& bar) { return bar.share * 360; },
        [&](const Bar& bar) { return running[bar.marks]; },
        [&](const Bar& bar) { return running.back() - running[bar.marks] + bar.count; }};
    const std::vector<Bar> sourceBars = barsOf(source);
    return howMany(source, [](int count) { return count > 0; }) > 2 && tally.size() > 3 &&
           tally != source &&
           anyOf(formulas, [&](const Formula& each) { return follows(tally, sourceBars, each); });
}

bool isAsExpected(const Tally& tally) {
    return follows(tally, barsOf(tally), [](const Bar& bar) { return bar.expected; }, 0.75);
}

bool isMeanOf(const Tally& tally, const Tally& sum, int groups) {
    return follows(tally, barsOf(sum),
                   [groups](const Bar& bar) { return 1.0 * bar.count / groups; });
}

}  // namespace vimanam::proposal
