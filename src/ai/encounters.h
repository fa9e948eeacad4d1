#pragma once

#include <vector>

#include "ai/lone_side.h"

namespace vimanam {

/// What the dice make of one coin of each of two seats with mirrored routes, if they had the board
/// to themselves. A coin is told by its Place::code(), and may be at home but not off.
class Encounters {
public:
    /// The chances that a hunter cuts its prey before it is cut by it, or they pass each other.
    struct Hunt {
        /// If both must use every throw.
        float running = 0;
        /// If only the prey must, as when the hunter's side has other coins to move.
        float lurking = 0;
    };

    /// With the hunter to throw, and with the prey.
    struct Hunts {
        Hunt throwing;
        Hunt waiting;
    };

    Encounters(const Rules& rules, const LoneSide& alone);

    [[nodiscard]] const Hunts& of(int hunter, bool hunterOpen, int prey, bool preyOpen) const {
        return hunts_[indexOf(hunter, hunterOpen, prey, preyOpen)];
    }

private:
    [[nodiscard]] int indexOf(int hunter, bool hunterOpen, int prey, bool preyOpen) const {
        const int gates = (hunterOpen ? 2 : 0) + (preyOpen ? 1 : 0);
        return (((gates * (codes_ + 1)) + hunter) * (codes_ + 1)) + prey;
    }
    void tabulateHunt(const LoneSide& alone, int hunter, bool hunterOpen, int prey, bool preyOpen,
                      float Hunt::* kind);

    int codes_;
    /// For each coin, the opposing one that it would cut by landing there, or -1.
    std::vector<int> preyAt_;
    std::vector<Hunts> hunts_;
};

}  // namespace vimanam
