#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/encoder.h"
#include "ai/lone_side.h"
#include "ai/track_encoder.h"

namespace vimanam {

/// One side of a position of Vimanam.
struct SideOnBoard {
    /// Sorted, and without those that are off.
    std::span<const Place> coins;
    bool gateOpen = false;
    bool otherGateOpen = false;
    /// By coin: its chances of cutting each opposing one added up, and the same of being cut.
    /// Of several on one place, only the first has them.
    std::array<float, maxMoves> hunting{};
    std::array<float, maxMoves> hunted{};

    SideOnBoard(const Position& position, Seat seat);

    [[nodiscard]] bool isFirstOnItsPlace(std::size_t coin) const {
        return coin == 0 || coins[coin] != coins[coin - 1];
    }
};

/// The inputs that tell how one side of Vimanam is arranged, and how long it can wait.
class SideEncoder {
public:
    SideEncoder(const Rules& rules, const TrackEncoder& race);

    [[nodiscard]] static int inputCount();
    /// Numbers the inputs from `first`.
    void encode(const SideOnBoard& side, int first, View& view) const;

    [[nodiscard]] const LoneSide& alone() const { return alone_; }

private:
    /// Where the coins stop: at a shut gate, or by leaving the board.
    struct End {
        int code = 0;
        /// Whether the house rules make it hard to come to rest there.
        bool awkward = false;
    };

    void encodeWaiting(const SideOnBoard& side, int first, View& view) const;

    LoneSide alone_;
    /// By Place::code(), numbered so that boards of every size share them.
    std::vector<int> slots_;
    /// With the gate shut, and open.
    std::array<End, 2> ends_;
    float meanThrow_ = 0;
};

}  // namespace vimanam
