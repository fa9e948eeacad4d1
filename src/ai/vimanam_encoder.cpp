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

/// Where each group of inputs begins. All but SideBySide are by the state of the gates.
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
    /// The lead if coins share their throws: as a ratio, and in units of its spread.
    SharedLead = SideBySide + (openingPlaces * openingPlaces),
    /// By which end of each side the coin is at, and the kind of hunt.
    OuterPairs = SharedLead + (gateStates * 2),
    StandOffInputs = OuterPairs + (gateStates * 4 * 4),
};

int gateStateOf(bool ownOpen, bool otherOpen) {
    return (ownOpen ? 2 : 0) + (otherOpen ? 1 : 0);
}

}  // namespace

VimanamEncoder::VimanamEncoder(const Rules& rules)
    : Encoder(rules),
      race_(rules, raceShape),
      sides_(rules, race_),
      first_(race_.inputCount()),
      codes_(sides_.alone().codes()) {
    const Encounters encounters(rules, sides_.alone());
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
    return first_ + StandOffInputs + (2 * SideEncoder::inputCount());
}

void VimanamEncoder::encodePairs(int gates, SideOnBoard& own, SideOnBoard& others,
                                 View& view) const {
    const LoneSide& alone = sides_.alone();
    std::array<float, 4> cuts{};
    std::array<float, 4> setbacks{};
    for (std::size_t coin = 0; coin < own.coins.size(); ++coin) {
        const float ownTurns = alone.turnsToGo(own.coins[coin].code());
        for (std::size_t other = 0; other < others.coins.size() && own.isFirstOnItsPlace(coin);
             ++other) {
            if (!others.isFirstOnItsPlace(other)) {
                continue;
            }
            const Pair& pair = pairOf(gates, own.coins[coin], others.coins[other]);
            const float otherTurns = alone.turnsToGo(others.coins[other].code());
            const std::array stakes{otherTurns, otherTurns, ownTurns, ownTurns};
            for (std::size_t kind = 0; kind < cuts.size(); ++kind) {
                cuts[kind] += pair.hunts[kind];
                setbacks[kind] += pair.hunts[kind] * stakes[kind];
            }
            own.hunting[coin] += pair.hunts[1];
            others.hunted[other] += pair.hunts[1];
            own.hunted[coin] += pair.hunts[3];
            others.hunting[other] += pair.hunts[3];
            view.addIf(pair.input != noInput, pair.input, 0.5F);
        }
    }
    for (int kind = 0; kind < 4; ++kind) {
        // The share of the whole way that the prey would have to go again.
        const float setback = cuts[kind] - (setbacks[kind] / alone.turnsToGo(Place::home().code()));
        view.addIf(cuts[kind] > 0, first_ + Cuts + (4 * gates) + kind, std::sqrt(cuts[kind]));
        view.addIf(cuts[kind] > 0, first_ + Setbacks + (4 * gates) + kind, setback / 2);
    }
    view.addIf(cuts[1] == 0, first_ + CannotCut + (2 * gates), 1);
    view.addIf(cuts[3] == 0, first_ + CannotCut + (2 * gates) + 1, 1);
}

void VimanamEncoder::encodeOuterPairs(int gates, const SideOnBoard& own, const SideOnBoard& others,
                                      View& view) const {
    int input = first_ + OuterPairs + (gates * 4 * 4);
    for (const Place coin : {own.coins.front(), own.coins.back()}) {
        for (const Place other : {others.coins.front(), others.coins.back()}) {
            for (const float hunt : pairOf(gates, coin, other).hunts) {
                view.addIf(hunt > 0, input++, hunt);
            }
        }
    }
}

void VimanamEncoder::encodeRace(int gates, const SideOnBoard& own, const SideOnBoard& others,
                                View& view) const {
    const LoneSide& alone = sides_.alone();
    const auto oneByOne = [&alone](const SideOnBoard& side) {
        float turns = 0;
        for (const Place coin : side.coins) {
            turns += alone.turnsToGo(coin.code());
        }
        return turns;
    };
    const auto leadInSpreads = [](float ownTurns, float otherTurns) {
        return (otherTurns - ownTurns) / std::sqrt(4 * (ownTurns + otherTurns + 1));
    };
    const float ownTurns = oneByOne(own);
    const float otherTurns = oneByOne(others);
    view.add(first_ + TurnsNeeded + (2 * gates), std::sqrt(ownTurns) / 8);
    view.add(first_ + TurnsNeeded + (2 * gates) + 1, std::sqrt(otherTurns) / 8);
    view.add(first_ + RaceLead + gates, leadInSpreads(ownTurns, otherTurns));

    const float ownShared = std::max(alone.turnsToGo(own.coins), 0.0F);
    const float otherShared = std::max(alone.turnsToGo(others.coins), 0.0F);
    view.add(first_ + SharedLead + (2 * gates),
             2 * (otherShared - ownShared) / (ownShared + otherShared + 1));
    view.add(first_ + SharedLead + (2 * gates) + 1, leadInSpreads(ownShared, otherShared));
}

int VimanamEncoder::encode(const Position& position, Views& views) const {
    race_.encode(position, views);
    View& view = views.front();
    SideOnBoard own(position, position.mover());
    SideOnBoard others(position, position.seatAfter(position.mover()));
    const int gates = gateStateOf(own.gateOpen, others.gateOpen);
    encodePairs(gates, own, others, view);
    encodeOuterPairs(gates, own, others, view);
    encodeRace(gates, own, others, view);
    sides_.encode(own, first_ + StandOffInputs, view);
    sides_.encode(others, first_ + StandOffInputs + SideEncoder::inputCount(), view);
    return 1;
}

}  // namespace vimanam
