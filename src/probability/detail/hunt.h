#pragma once

#include <optional>

#include "probability/risk.h"

namespace vimanam::detail {

/// One piece of a seat, or any of them.
struct Quarry {
    Seat seat = 0;
    std::optional<int> index;
};

struct HuntResult {
    Threat threat;
    /// As in Risk.
    std::optional<int> movesCounted;
    double atMost = 0;
};

/// The best chance that the mover has of capturing the quarry, which is another seat's.
[[nodiscard]] HuntResult hunt(const Rules& rules, const Position& position, const Quarry& quarry,
                              Horizon horizon);

}  // namespace vimanam::detail
