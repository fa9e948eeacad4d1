#include "ai/encounters.h"

#include <tuple>
#include <utility>

namespace vimanam {
namespace {

/// A seat's throw: the hunter's chance from the throws that move a coin, and the chances that the
/// coin stays and the seat throws again, and that it stays and the dice pass.
struct HuntingThrow {
    float moving = 0;
    float staysAgain = 0;
    float staysOn = 0;

    void stay(float chance, bool again) { (again ? staysAgain : staysOn) += chance; }
};

/// The hunter's chance on the first throw, and on the second, each of which may lead to the other.
std::pair<float, float> solved(const HuntingThrow& first, const HuntingThrow& second) {
    constexpr float deadlock = 1e-5F;
    const float firstKeeps = 1 - first.staysAgain;
    const float secondKeeps = 1 - second.staysAgain;
    const float determinant = (firstKeeps * secondKeeps) - (first.staysOn * second.staysOn);
    if (determinant < deadlock) {
        return {0.0F, 0.0F};
    }
    return {((first.moving * secondKeeps) + (first.staysOn * second.moving)) / determinant,
            ((second.moving * firstKeeps) + (second.staysOn * first.moving)) / determinant};
}

}  // namespace

Encounters::Encounters(const Rules& rules, const LoneSide& alone)
    : codes_(alone.codes()),
      preyAt_(codes_ + 1, -1),
      hunts_(indexOf(codes_, true, codes_, true) + 1) {
    const Board& board = rules.board();
    for (int own = 1; own < codes_; ++own) {
        const SquareId square = board.routes[0].squareAt(own - 1);
        for (int other = 1; other < codes_ && !board.squares[square].safe; ++other) {
            preyAt_[own] = board.routes[1].squareAt(other - 1) == square ? other : preyAt_[own];
        }
    }
    const auto furthest = [&](bool open) { return open ? codes_ - 1 : *board.routes[0].gateStep; };
    for (const bool hunterOpen : {false, true}) {
        for (const bool preyOpen : {false, true}) {
            for (int hunter = furthest(hunterOpen); hunter >= 0; --hunter) {
                for (int prey = furthest(preyOpen); prey >= 0; --prey) {
                    tabulateHunt(alone, hunter, hunterOpen, prey, preyOpen, &Hunt::running);
                    tabulateHunt(alone, hunter, hunterOpen, prey, preyOpen, &Hunt::lurking);
                }
            }
        }
    }
}

void Encounters::tabulateHunt(const LoneSide& alone, int hunter, bool hunterOpen, int prey,
                              bool preyOpen, float Hunt::* kind) {
    HuntingThrow fleeing;
    for (const LoneSide::Stride& stride : alone.stridesOf(prey, preyOpen)) {
        if (stride.to == prey) {
            fleeing.stay(stride.chance, stride.again);
        } else if (preyAt_[stride.to] != hunter) {
            const Hunts& next = of(hunter, hunterOpen, stride.to, preyOpen);
            fleeing.moving += stride.chance * ((stride.again ? next.waiting : next.throwing).*kind);
        }
    }
    // A lurker stays wherever that beat moving in the round before. Three rounds come near enough.
    Hunts& hunts = hunts_[indexOf(hunter, hunterOpen, prey, preyOpen)];
    for (int round = 0; round < (kind == &Hunt::lurking ? 3 : 1); ++round) {
        HuntingThrow chasing;
        for (const LoneSide::Stride& stride : alone.stridesOf(hunter, hunterOpen)) {
            const auto chanceFrom = [&](const Hunts& next) {
                return (stride.again ? next.throwing : next.waiting).*kind;
            };
            const float moved = preyAt_[stride.to] == prey
                                    ? 1
                                    : chanceFrom(of(stride.to, hunterOpen, prey, preyOpen));
            if (stride.to == hunter || moved < chanceFrom(hunts)) {
                chasing.stay(stride.chance, stride.again);
            } else {
                chasing.moving += stride.chance * moved;
            }
        }
        std::tie(hunts.throwing.*kind, hunts.waiting.*kind) = solved(chasing, fleeing);
    }
}

}  // namespace vimanam
