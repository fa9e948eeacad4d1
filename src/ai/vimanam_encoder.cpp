#include "ai/vimanam_encoder.h"

#include <algorithm>
#include <cmath>

namespace vimanam {
namespace {

/// Neither gate open, the other seat's, the mover's, or both.
constexpr int gateStates = 4;
constexpr int widestSpacing = 6;
constexpr int widestGap = 16;
/// Home, and the steps up to where the routes part.
constexpr int openingPlaces = (2 * widestSpacing) + 1;

/// Where each group of inputs begins. All but the last are by the state of the gates.
enum StandOffInput : std::uint16_t {
    /// By the kind of hunt, as in Pair.
    Cuts = 0,
    Setbacks = Cuts + (gateStates * 4),
    /// By seat.
    CannotCut = Setbacks + (gateStates * 4),
    TurnsNeeded = CannotCut + (gateStates * 2),
    RaceLead = TurnsNeeded + (gateStates * 2),
    /// By how far the mover's coin is past a safe square, and by the gap.
    HeadOn = RaceLead + gateStates,
    /// By the places of both coins.
    SideBySide = HeadOn + (gateStates * widestSpacing * widestGap),
    StandOffInputs = SideBySide + (openingPlaces * openingPlaces),
};

int gateStateOf(bool ownOpen, bool otherOpen) {
    return (ownOpen ? 2 : 0) + (otherOpen ? 1 : 0);
}

/// The different places of a seat's coins that are not off, and the turns that they all need.
struct Coins {
    std::array<int, maxMoves> codes;
    int count = 0;
    float turns = 0;

    Coins(std::span<const Place> pieces, const std::vector<float>& turnsToGo) {
        int previous = -1;
        for (const Place place : pieces) {
            if (place.isOff()) {
                break;
            }
            codes[count] = place.code();
            count += place.code() != previous ? 1 : 0;
            previous = place.code();
            turns += turnsToGo[previous];
        }
    }

    [[nodiscard]] std::span<const int> places() const { return std::span(codes).first(count); }
};

}  // namespace

VimanamEncoder::VimanamEncoder(const Rules& rules)
    : Encoder(rules), race_(rules, raceShape), first_(race_.inputCount()) {
    const Encounters encounters(rules);
    codes_ = encounters.codes();
    for (int coin = 0; coin < codes_; ++coin) {
        turnsToGo_.push_back(encounters.turnsToGo(coin));
    }
    for (const bool ownOpen : {false, true}) {
        for (const bool otherOpen : {false, true}) {
            tabulatePairs(rules, encounters, ownOpen, otherOpen);
        }
    }
}

void VimanamEncoder::tabulatePairs(const Rules& rules, const Encounters& encounters, bool ownOpen,
                                   bool otherOpen) {
    const int spacing = rules.ruleSet().value("board");
    checkCapacity("spacing of an encoded board", spacing, widestSpacing);
    // The routes run side by side up to this step, and then round one loop in opposite directions.
    const int parting = 2 * spacing;
    const int loopEnd = 10 * spacing;
    const auto openingPlace = [spacing](int step) {
        return step < spacing ? step + 1 : step + 1 + widestSpacing - spacing;
    };
    for (int own = -1; own + 1 < codes_; ++own) {
        for (int other = -1; other + 1 < codes_; ++other) {
            const auto& hunting = encounters.of(own + 1, ownOpen, other + 1, otherOpen).throwing;
            const auto& hunted = encounters.of(other + 1, otherOpen, own + 1, ownOpen).waiting;
            Pair& pair = pairs_.emplace_back(
                Pair{{hunting.running, hunting.lurking, hunted.running, hunted.lurking}});
            const int gap = parting + loopEnd - own - other;
            if (own < parting && other < parting) {
                pair.input =
                    first_ + SideBySide + (openingPlace(own) * openingPlaces) + openingPlace(other);
            } else if (std::min(own, other) >= 0 && std::max(own, other) < loopEnd && gap > 0 &&
                       gap <= widestGap) {
                const int start =
                    (gateStateOf(ownOpen, otherOpen) * widestSpacing) + (own % spacing);
                pair.input = first_ + HeadOn + (start * widestGap) + gap - 1;
            }
        }
    }
}

int VimanamEncoder::inputCount() const {
    return first_ + StandOffInputs;
}

int VimanamEncoder::encode(const Position& position, Views& views) const {
    race_.encode(position, views);
    View& view = views.front();
    const Seat mover = position.mover();
    const Seat waiter = position.seatAfter(mover);
    const int gates = gateStateOf(position.isGateOpen(mover), position.isGateOpen(waiter));
    const Coins own(position.pieces(mover), turnsToGo_);
    const Coins others(position.pieces(waiter), turnsToGo_);

    std::array<float, 4> cuts{};
    std::array<float, 4> setbacks{};
    for (const int coin : own.places()) {
        const Pair* const row = &pairs_[((gates * codes_) + coin) * codes_];
        for (const int other : others.places()) {
            const Pair& pair = row[other];
            const std::array stakes{turnsToGo_[other], turnsToGo_[other], turnsToGo_[coin],
                                    turnsToGo_[coin]};
            for (std::size_t kind = 0; kind < cuts.size(); ++kind) {
                cuts[kind] += pair.hunts[kind];
                setbacks[kind] += pair.hunts[kind] * stakes[kind];
            }
            view.addIf(pair.input != noInput, pair.input, 0.5F);
        }
    }
    for (int kind = 0; kind < 4; ++kind) {
        // The share of the whole way that the prey would have to go again.
        const float setback = cuts[kind] - (setbacks[kind] / turnsToGo_.front());
        view.addIf(cuts[kind] > 0, first_ + Cuts + (4 * gates) + kind, std::sqrt(cuts[kind]));
        view.addIf(cuts[kind] > 0, first_ + Setbacks + (4 * gates) + kind, setback / 2);
    }
    view.addIf(cuts[1] == 0, first_ + CannotCut + (2 * gates), 1);
    view.addIf(cuts[3] == 0, first_ + CannotCut + (2 * gates) + 1, 1);
    view.add(first_ + TurnsNeeded + (2 * gates), std::sqrt(own.turns) / 8);
    view.add(first_ + TurnsNeeded + (2 * gates) + 1, std::sqrt(others.turns) / 8);
    view.add(first_ + RaceLead + gates,
             (others.turns - own.turns) / std::sqrt(4 * (own.turns + others.turns + 1)));
    return 1;
}

}  // namespace vimanam
