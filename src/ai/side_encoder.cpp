#include "ai/side_encoder.h"

#include <algorithm>
#include <cmath>

#include "games/track/track_rules.h"

namespace vimanam {
namespace {

constexpr int withinAThrow = games::track::maxThrow;
constexpr int slotCount = TrackEncoder::codes;

// NOLINTNEXTLINE(readability-enum-initial-value): a group of one needs no size
enum WaitingInput : std::uint8_t { MustPass, Stuck, MustMoveRearmost, SpareThrows, WaitingInputs };

/// Where each group of inputs begins.
enum ArrangementInput : std::uint16_t {
    /// By both gates.
    Waiting = 0,
    /// By the side's gate, and the distance from a coin to the next.
    Spacing = Waiting + (4 * WaitingInputs),
    /// By the side's gate, the kind of End, and the distance to it.
    NearTheEnd = Spacing + (2 * withinAThrow),
    /// These are by the gate of whichever side would move, and the slot.
    Leader = NearTheEnd + (4 * withinAThrow),
    Hunting = Leader + (2 * slotCount),
    Hunted = Hunting + (2 * slotCount),
    ArrangementInputs = Hunted + (2 * slotCount),
};

}  // namespace

SideOnBoard::SideOnBoard(const Position& position, Seat seat)
    : coins(position.pieces(seat).begin(), std::ranges::find(position.pieces(seat), Place::off())),
      gateOpen(position.isGateOpen(seat)),
      otherGateOpen(position.isGateOpen(position.seatAfter(seat))) {}

SideEncoder::SideEncoder(const Rules& rules, const TrackEncoder& race) : alone_(rules), slots_{0} {
    const Route& route = rules.board().routes.front();
    for (int step = 0; step <= route.lastStep(); ++step) {
        slots_.push_back(race.slotOf(step) + 1);
    }
    checkCapacity("slots of an encoded side", slots_.back() + 1, slotCount);
    const std::string finish = rules.ruleSet().text("finish");
    ends_ = {End{Place::onStep(route.gateStep.value_or(0)).code(),
                 rules.ruleSet().text("sharing") == "none"},
             End{alone_.codes() - (finish == "on" ? 1 : 0), finish != "any"}};
    for (const Outcome& outcome : rules.dice().outcomes()) {
        meanThrow_ += static_cast<float>(outcome.chance) * static_cast<float>(outcome.thrown.value);
    }
}

int SideEncoder::inputCount() {
    return ArrangementInputs;
}

void SideEncoder::encodeWaiting(const SideOnBoard& side, int first, View& view) const {
    const auto [mustPass, mustMoveRearmost] = alone_.constraintOn(side.coins, side.gateOpen);
    view.addIf(mustPass > 0, first + MustPass, mustPass);
    view.addIf(mustPass > 0, first + Stuck, 0.2F / std::sqrt(1.01F - mustPass));
    view.addIf(mustMoveRearmost > 0, first + MustMoveRearmost, mustMoveRearmost);
    const int furthest = side.gateOpen ? ends_[1].code : ends_[0].code - 1;
    int spareSteps = 0;
    for (const Place coin : side.coins.subspan(1)) {
        spareSteps += std::max(furthest - coin.code(), 0);
    }
    view.addIf(spareSteps > 0, first + SpareThrows,
               std::sqrt(static_cast<float>(spareSteps) / meanThrow_) / 4);
}

void SideEncoder::encode(const SideOnBoard& side, int first, View& view) const {
    const int gate = side.gateOpen ? 1 : 0;
    const int otherGate = side.otherGateOpen ? 1 : 0;
    encodeWaiting(side, first + Waiting + (((2 * gate) + otherGate) * WaitingInputs), view);
    view.add(first + Leader + (gate * slotCount) + slots_[side.coins.back().code()]);
    const End end = ends_[gate];
    const int nearTheEnd = NearTheEnd + (((2 * gate) + (end.awkward ? 1 : 0)) * withinAThrow);
    int behind = -withinAThrow - 1;
    for (std::size_t coin = 0; coin < side.coins.size(); ++coin) {
        const int code = side.coins[coin].code();
        const auto addDistance = [&](int distance, int group, float value) {
            view.addIf(distance > 0 && distance <= withinAThrow && code != behind,
                       first + group + distance - 1, value);
        };
        addDistance(code - behind, Spacing + (gate * withinAThrow), 0.5F);
        addDistance(end.code - code, nearTheEnd, 1);
        view.addIf(side.hunting[coin] > 0, first + Hunting + (gate * slotCount) + slots_[code],
                   side.hunting[coin]);
        view.addIf(side.hunted[coin] > 0, first + Hunted + (otherGate * slotCount) + slots_[code],
                   side.hunted[coin]);
        behind = code;
    }
}

}  // namespace vimanam
