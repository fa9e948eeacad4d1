#pragma once

#include <array>
#include <cstdint>

#include "ai/contrast.h"
#include "ai/evaluator.h"
#include "train/average.h"

namespace vimanam::train {

/// Whether a difference is as it claims. It shares no code with contrast(): it plays every throw
/// and compares positions, and uses neither events nor the exact risk.
[[nodiscard]] bool isTrue(const Rules& rules, const Situation& situation, Move better, Move other,
                          const Difference& difference);

/// How contrast() explains the mistakes of `beginner` and `casual`.
struct ReasonCheck {
    struct Count {
        /// The mistakes for which it is the first reason.
        int leads = 0;
        /// Those in which it speaks for the better move, and for the mistake.
        int forBetter = 0;
        int forMistake = 0;
    };

    /// 1 for each mistake that gets a reason, and 0 for any other.
    Average explained;
    /// The mistakes that get a reason that is not true.
    int untrue = 0;
    /// The mistakes that by the exact solution, if there is one, are no worse than the advice.
    int wronglyBlamed = 0;
    std::array<Count, meritCount> merits{};
};

/// Stops short of `mistakes` if the rules give fewer than one in ten games. `solution` may be null.
[[nodiscard]] ReasonCheck checkReasons(const Rules& rules, const Evaluator* solution,
                                       std::int64_t mistakes, std::uint64_t seed);

}  // namespace vimanam::train
