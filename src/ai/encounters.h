#pragma once

#include <vector>

#include "core/rules.h"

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

    explicit Encounters(const Rules& rules);

    [[nodiscard]] int codes() const { return codes_; }
    [[nodiscard]] const Hunts& of(int hunter, bool hunterOpen, int prey, bool preyOpen) const {
        return hunts_[indexOf(hunter, hunterOpen, prey, preyOpen)];
    }
    /// The turns that a coin with an open gate needs, on average, to get off.
    [[nodiscard]] float turnsToGo(int coin) const { return turnsToGo_[coin]; }

private:
    /// Where a throw takes a coin: to `codes_` if off, and to where it stands if it cannot move.
    struct Stride {
        int to = 0;
        float chance = 0;
        bool again = false;
    };

    [[nodiscard]] int indexOf(int hunter, bool hunterOpen, int prey, bool preyOpen) const {
        const int gates = (hunterOpen ? 2 : 0) + (preyOpen ? 1 : 0);
        return (((gates * (codes_ + 1)) + hunter) * (codes_ + 1)) + prey;
    }
    [[nodiscard]] const std::vector<Stride>& stridesOf(int coin, bool open) const {
        return strides_[(2 * coin) + (open ? 1 : 0)];
    }
    void tabulateStrides(const Rules& rules);
    void tabulateTurns();
    void tabulateHunt(int hunter, bool hunterOpen, int prey, bool preyOpen, float Hunt::* kind);

    int codes_;
    std::vector<std::vector<Stride>> strides_;
    /// For each coin, the opposing one that it would cut by landing there, or -1.
    std::vector<int> preyAt_;
    std::vector<float> turnsToGo_;
    std::vector<Hunts> hunts_;
};

}  // namespace vimanam
