#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/dice.h"

namespace vimanam {

enum class Verdict : std::uint8_t {
    TooFew,       ///< Fewer than `fewestThrowsToJudge` throws.
    Ordinary,     ///< Such dice often stray this far.
    Unusual,      ///< They stray this far less than 1 time in 20.
    VeryUnusual,  ///< They stray this far less than 1 time in 100.
};

inline constexpr int fewestThrowsToJudge = 30;

/// How well some throws agree with the dice that are meant to have made them.
struct Fairness {
    int throws = 0;
    /// Both in the order of Dice::outcomes().
    std::vector<int> observed;
    std::vector<double> expected;
    /// The chance that such dice stray at least this far. It is 1 with too few throws.
    double pValue = 1;
    Verdict verdict = Verdict::TooFew;
};

/// Pearson's chi-squared test. The rarest values are counted together until each class expects
/// five throws, so that one lucky 12 raises no alarm. Values not on the dice are left out.
[[nodiscard]] Fairness fairness(const Dice& dice, std::span<const Throw> throws);

/// The same from a count for each of Dice::outcomes().
[[nodiscard]] Fairness fairnessOfCounts(const Dice& dice, std::vector<int> observed);

}  // namespace vimanam
