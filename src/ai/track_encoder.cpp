#include "ai/track_encoder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/track/track_rules.h"

namespace vimanam {
namespace {

constexpr int longestThrow = games::track::maxThrow;
constexpr unsigned canReach = 1U << unsigned{longestThrow};
constexpr int slotsBetweenSafeSquares = 6;
constexpr int mostSides = 4;
constexpr int mostPiecesPerSide = 12;
constexpr int longestRepeatLimit = 3;
constexpr int pieceCounts = mostPiecesPerSide + 1;
constexpr int distanceBands = 34;

/// A side's inputs begin with these.
// NOLINTNEXTLINE(readability-enum-initial-value): a group of one needs no size
enum SideInput : std::uint8_t {
    GateIsOpen,
    DistanceToGo,
    ExpectedSetback,
    WorstRisk,
    HasToThrow,
    OnRepeat = HasToThrow + mostSides,
    PiecesAtHome = OnRepeat + longestRepeatLimit,
    PiecesLeft = PiecesAtHome + pieceCounts,
    DistanceBand = PiecesLeft + pieceCounts,
    SideTotals = DistanceBand + distanceBands,
};

/// Then come these planes, each with an input for every step.
// NOLINTNEXTLINE(readability-enum-initial-value): a group of one needs no size
enum SidePlane : std::uint8_t {
    /// By gate (shut, open) and by the hunters behind the piece (none, one, more).
    Occupied,
    Stacked = Occupied + 6,
    AtRisk,
    Rearmost,
    SidePlanes,
};

unsigned distanceBit(int distance) {
    return 1U << static_cast<unsigned>(distance - 1);
}

/// How far a piece on step `from` walks to step `to`, or 0 if it never gets there.
int walkBetween(const Route& route, bool gateOpen, int from, int to) {
    const int gate = route.gateStep.value_or(0);
    if (!gateOpen && (to >= gate || from >= gate)) {
        return 0;
    }
    return !gateOpen && route.loopsAtGate ? (to - from + gate) % gate : std::max(to - from, 0);
}

}  // namespace

TrackEncoder::TrackEncoder(const Rules& rules, Shape shape)
    : Encoder(rules),
      shape_(shape),
      slots_(shape.bySafeSquares ? codes : rules.board().routes.front().lastStep() + 1),
      lastStep_(rules.board().routes.front().lastStep()) {
    checkCapacity("sides of an encoded race", shape.sides, mostSides);
    checkCapacity("seats of an encoded race", rules.traits().seats, shape.sides);
    checkCapacity("pieces of an encoded side", rules.traits().piecesPerSeat, mostPiecesPerSide);
    checkCapacity("repeat limit of an encoded race", rules.traits().repeatLimit,
                  longestRepeatLimit);
    checkCapacity("last step of an encoded race", lastStep_, codes - 2);
    tabulateSteps(rules.board());
    tabulateApproaches(rules.board());
    tabulateRisks(rules);
    const int seats = rules.traits().seats;
    const int apart = seats == 2 ? shape.sides / 2 : 1;
    for (Seat viewer = 0; viewer < seats; ++viewer) {
        for (Seat seat = 0; seat < seats; ++seat) {
            sideOf_[viewer][seat] = (((seat - viewer) * apart) + shape.sides) % shape.sides;
        }
    }
}

void TrackEncoder::tabulateSteps(const Board& board) {
    for (const Route& route : board.routes) {
        std::vector<Step>& steps = steps_.emplace_back();
        int slot = -1;
        int safeSquares = 0;
        for (const SquareId square : route.squares) {
            const bool safe = board.squares[square].safe;
            slot =
                safe && shape_.bySafeSquares ? slotsBetweenSafeSquares * safeSquares++ : slot + 1;
            checkCapacity("slots of an encoded race", slot + 1, slots_);
            steps.push_back({slot, square, safe});
        }
    }
}

void TrackEncoder::tabulateApproaches(const Board& board) {
    for (const Route& route : board.routes) {
        for (const bool gateOpen : {false, true}) {
            std::vector<Approaches>& bySquare = approaches_.emplace_back(board.squares.size());
            for (int to = 0; to <= lastStep_; ++to) {
                Approaches& approaches = bySquare[route.squareAt(to)];
                for (int from = Place::home().step(); from <= lastStep_; ++from) {
                    const int walk = walkBetween(route, gateOpen, from, to);
                    const bool inRange = from >= 0 && walk > 0 && walk <= longestThrow;
                    approaches[from + 1] = static_cast<std::uint16_t>(
                        (walk > 0 ? canReach : 0) | (inRange ? distanceBit(walk) : 0));
                }
            }
        }
    }
}

void TrackEncoder::tabulateRisks(const Rules& rules) {
    const std::vector<int>& again = rules.traits().againValues;
    risks_.resize(canReach);
    for (const Outcome& outcome : rules.dice().outcomes()) {
        for (unsigned hunters = 0; hunters < canReach; ++hunters) {
            const bool hits = (hunters & distanceBit(outcome.thrown.value)) != 0;
            risks_[hunters] += hits ? static_cast<float>(outcome.chance) : 0;
        }
    }
    // A throw that misses but earns another may bring a hunter nearer. That makes a smaller set,
    // whose chance is already known.
    for (unsigned hunters = 1; hunters < canReach; ++hunters) {
        const float direct = risks_[hunters];
        for (const int value : again) {
            if ((hunters & distanceBit(value)) != 0) {
                continue;
            }
            float best = direct;
            for (int distance = value + 1; distance <= longestThrow; ++distance) {
                if ((hunters & distanceBit(distance)) != 0) {
                    const unsigned others = hunters ^ distanceBit(distance);
                    best = std::max(best, risks_[others | distanceBit(distance - value)]);
                }
            }
            risks_[hunters] += static_cast<float>(rules.dice().find(Throw{value})->chance) * best;
        }
    }
}

int TrackEncoder::sideInputs() const {
    return SideTotals + (SidePlanes * slots_);
}

int TrackEncoder::inputCount() const {
    return ruleInputCount + (shape_.sides * sideInputs());
}

inline TrackEncoder::Danger TrackEncoder::dangerOn(const Position& position, Seat seat,
                                                   SquareId square) const {
    Danger danger;
    for (Seat other = position.seatAfter(seat); other != seat; other = position.seatAfter(other)) {
        const Approaches& approaches =
            approaches_[(2 * other) + (position.isGateOpen(other) ? 1 : 0)][square];
        unsigned distances = 0;
        for (const Place place : position.pieces(other)) {
            const unsigned approach = approaches[std::min<int>(place.code(), codes - 1)];
            distances |= approach;
            danger.hunters += static_cast<int>(approach / canReach);
        }
        danger.risk += (1 - danger.risk) * risks_[distances % canReach];
    }
    return danger;
}

void TrackEncoder::encodePieces(const Position& position, Seat seat, View& side) const {
    const std::span<const Place> pieces = position.pieces(seat);
    const int gatePlanes = position.isGateOpen(seat) ? 3 : 0;
    float setback = 0;
    float worst = 0;
    int together = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Place place = pieces[index];
        ++together;
        if (index + 1 < pieces.size() && pieces[index + 1] == place) {
            continue;
        }
        const auto count = static_cast<float>(std::exchange(together, 0));
        if (!place.isOnRoute()) {
            continue;
        }
        const Step& step = steps_[seat][place.step()];
        const auto onPlane = [&](int plane) { return SideTotals + (plane * slots_) + step.slot; };
        const Danger danger = dangerOn(position, seat, step.square);
        side.add(onPlane(Occupied + gatePlanes + std::min(danger.hunters, 2)));
        if (count > 1) {
            side.add(onPlane(Stacked), count - 1);
        }
        if (danger.risk > 0 && !step.safe && (!shape_.pairsAreSafe || count <= 1)) {
            side.add(onPlane(AtRisk), 3 * danger.risk * count);
            setback += danger.risk * count * static_cast<float>(place.step() + 8);
            worst = std::max(worst, danger.risk);
        }
    }
    if (worst > 0) {
        side.add(ExpectedSetback, 4 * setback / static_cast<float>(lastStep_));
        side.add(WorstRisk, 3 * worst);
    }
}

void TrackEncoder::encodeTotals(const Position& position, Seat seat, View& side) const {
    const std::span<const Place> pieces = position.pieces(seat);
    int home = 0;
    int left = 0;
    int distance = 0;
    for (const Place place : pieces) {
        home += place.isHome() ? 1 : 0;
        left += place.isOff() ? 0 : 1;
        distance += place.isOff() ? 0 : lastStep_ + 1 - place.step();
    }
    side.add(PiecesAtHome + home);
    side.add(PiecesLeft + left);
    side.add(DistanceToGo, static_cast<float>(distance) / static_cast<float>(2 * lastStep_));
    side.add(DistanceBand + static_cast<int>(std::sqrt(static_cast<float>(distance))));
    if (position.isGateOpen(seat)) {
        side.add(GateIsOpen);
    }
    if (home == 0) {
        side.add(SideTotals + (Rearmost * slots_) + steps_[seat][pieces.front().step()].slot);
    }
    if (position.seats() > 2) {
        side.add(HasToThrow + ((seat - position.mover() + position.seats()) % position.seats()));
    }
    if (seat == position.mover() && position.repeats() > 0) {
        side.add(OnRepeat + position.repeats());
    }
}

int TrackEncoder::encode(const Position& position, Views& views) const {
    // Between two seats only the difference of the scores counts, so one view is enough.
    const int count = position.seats() == 2 ? 1 : position.seats();
    for (int view = 0; view < count; ++view) {
        views[view].addAll(ruleInputs());
    }
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        View side;
        encodePieces(position, seat, side);
        encodeTotals(position, seat, side);
        Seat viewer = position.mover();
        for (int view = 0; view < count; ++view, viewer = position.seatAfter(viewer)) {
            views[view].addAll(side.inputs(),
                               ruleInputCount + (sideOf_[viewer][seat] * sideInputs()));
        }
    }
    return count;
}

}  // namespace vimanam
