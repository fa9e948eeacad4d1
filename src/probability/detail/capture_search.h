#pragma once

#include <optional>

#include "probability/risk.h"

namespace vimanam::detail {

/// Whose capture is in question: one piece of a seat or, with no index, any of them.
struct Victim {
    Seat seat = 0;
    std::optional<int> index;
};

struct CaptureChance {
    Threat threat;
    /// As in Risk.
    std::optional<int> movesCounted;
    double atMost = 0;
};

/// The best chance that the mover has of capturing the victim, which is another seat's.
[[nodiscard]] CaptureChance bestCaptureChance(const Rules& rules, const Position& position,
                                              const Victim& victim, Horizon horizon);

}  // namespace vimanam::detail
