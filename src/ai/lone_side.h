#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/rules.h"

namespace vimanam {

/// What the dice make of one side's coins if it had the board to itself. A coin is told by its
/// Place::code(), and may be at home but not off.
class LoneSide {
public:
    /// Where a throw takes a coin: to codes() if off, and to where it stands if it cannot move.
    struct Stride {
        int to = 0;
        float chance = 0;
        bool again = false;
    };

    /// The chances that the next throw leaves the side no choice.
    struct Constraint {
        float mustPass = 0;
        float mustMoveRearmost = 0;
    };

    explicit LoneSide(const Rules& rules);

    [[nodiscard]] int codes() const { return codes_; }
    /// By outcome of the dice.
    [[nodiscard]] std::span<const Stride> stridesOf(int coin, bool gateOpen) const {
        return strides_[indexOf(coin, gateOpen)];
    }
    /// The turns that a coin with an open gate needs, on average, to get off.
    [[nodiscard]] float turnsToGo(int coin) const { return turnsTogether(coin, codes_); }
    /// The same for sorted coins that are not off, where one can use a throw that another cannot.
    /// It is exact for two, and takes more as a chain of pairs.
    [[nodiscard]] float turnsToGo(std::span<const Place> coins) const;
    /// Of sorted coins that are not off.
    [[nodiscard]] Constraint constraintOn(std::span<const Place> coins, bool gateOpen) const;

private:
    /// A bit for each outcome of the dice.
    using Throws = unsigned;

    [[nodiscard]] static int indexOf(int coin, bool gateOpen) {
        return (2 * coin) + (gateOpen ? 1 : 0);
    }
    [[nodiscard]] int pairOf(int one, int other) const { return (one * (codes_ + 1)) + other; }
    [[nodiscard]] float turnsTogether(int one, int other) const {
        return turns_[pairOf(one, other)];
    }
    void tabulateStrides(const Rules& rules);
    void tabulateBlocks(const Rules& rules);
    void tabulateTurns(int one, int other);

    int codes_;
    /// These two are by indexOf().
    std::vector<std::vector<Stride>> strides_;
    std::vector<Throws> usable_;
    /// These two are by pairOf(). The throws that the first coin loses to the second in its way.
    std::vector<Throws> blocked_;
    std::vector<float> turns_;
    /// By Throws.
    std::vector<float> chances_;
};

}  // namespace vimanam
