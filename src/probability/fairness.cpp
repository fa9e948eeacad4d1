#include "probability/fairness.h"

#include <boost/math/distributions/chi_squared.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace vimanam {
namespace {

/// One or more values that the test counts together.
struct Bin {
    double expected = 0;
    int observed = 0;
};

/// The merging depends on what is expected alone, so it cannot bias the test.
std::vector<Bin> mergedBins(const Fairness& counts) {
    constexpr double leastExpected = 5;
    std::vector<Bin> bins;
    bins.reserve(counts.observed.size());
    for (std::size_t index = 0; index < counts.observed.size(); ++index) {
        bins.push_back({counts.expected[index], counts.observed[index]});
    }
    while (bins.size() > 2) {
        std::stable_sort(bins.begin(), bins.end(), [](const Bin& one, const Bin& other) {
            return one.expected > other.expected;
        });
        const Bin rarest = bins.back();
        if (rarest.expected >= leastExpected) {
            break;
        }
        bins.pop_back();
        bins.back().expected += rarest.expected;
        bins.back().observed += rarest.observed;
    }
    return bins;
}

/// The upper tail of the chi-squared distribution.
double chiSquaredTail(double statistic, int freedom) {
    // In long double, processors would differ in the last bits.
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const boost::math::chi_squared_distribution<double, InDoubles> distribution(freedom);
    return boost::math::cdf(boost::math::complement(distribution, statistic));
}

Verdict verdictFor(double pValue) {
    if (pValue < 0.01) {
        return Verdict::VeryUnusual;
    }
    return pValue < 0.05 ? Verdict::Unusual : Verdict::Ordinary;
}

}  // namespace

Fairness fairness(const Dice& dice, std::span<const Throw> throws) {
    std::vector<int> observed(dice.outcomes().size());
    for (const Throw thrown : throws) {
        if (const Outcome* const outcome = dice.find(thrown)) {
            ++observed[outcome - dice.outcomes().data()];
        }
    }
    return fairnessOfCounts(dice, std::move(observed));
}

Fairness fairnessOfCounts(const Dice& dice, std::vector<int> observed) {
    if (observed.size() != dice.outcomes().size()) {
        throw std::invalid_argument("there must be one count for each outcome");
    }
    Fairness result;
    result.throws = std::accumulate(observed.begin(), observed.end(), 0);
    result.observed = std::move(observed);
    for (const Outcome& outcome : dice.outcomes()) {
        result.expected.push_back(outcome.chance * result.throws);
    }
    if (result.throws < fewestThrowsToJudge) {
        return result;
    }
    const std::vector<Bin> bins = mergedBins(result);
    double statistic = 0;
    for (const Bin& bin : bins) {
        const double gap = bin.observed - bin.expected;
        statistic += gap * gap / bin.expected;
    }
    result.pValue = chiSquaredTail(statistic, static_cast<int>(bins.size()) - 1);
    result.verdict = verdictFor(result.pValue);
    return result;
}

}  // namespace vimanam
