#include "ai/coil_encoder.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "games/coil/scoring.h"

namespace vimanam {
namespace {

namespace coil = games::coil;

constexpr int widestLead = 8;
constexpr int turnBands = 30;
constexpr int paceBands = 16;
constexpr int routeBands = 12;
constexpr int gapBands = 7;
constexpr int nearSteps = 8;
constexpr int sunWaits = 10;
constexpr int entrySquares = 6;
constexpr int entryBands = 6;

/// Where each group of inputs begins.
// NOLINTNEXTLINE(readability-enum-initial-value): a group of one needs no size
enum CoilInput : std::uint16_t {
    Points,
    Outlook,
    Lead,
    LeadInOutlook = Lead + (2 * widestLead) + 1,
    TurnsLeft = LeadInOutlook + (4 * widestLead) + 1,
    TurnsToWait = TurnsLeft + turnBands,
    AnimalsAtHome = TurnsToWait + maxSeats,
    /// By an animal's rank in the race and by the share of the time that it and those ahead need.
    Pace = AnimalsAtHome + coil::animalsPerSeat + 1,
    /// By company (alone, in a herd) and by the part of the route.
    AnimalOnRoute = Pace + (coil::animalsPerSeat * paceBands),
    ShortOfHead = AnimalOnRoute + (2 * routeBands),
    ShortOfExit = ShortOfHead + nearSteps,
    /// By company and by the gap to an opposing lion.
    NearLion = ShortOfExit + nearSteps,
    /// By the sun's wait and by the steps from an animal to an opposing lion.
    Stalking = NearLion + (2 * gapBands),
    Stalked = Stalking + (sunWaits * nearSteps),
    /// By company and by the gap from the lion to an opposing animal.
    NearPrey = Stalked + (sunWaits * nearSteps),
    LionsWithinLeap = NearPrey + (2 * gapBands),
    PreyWithinLeap = LionsWithinLeap + maxSeats,
    LionOnCoil = PreyWithinLeap + 4,
    LionAndSun = LionOnCoil + routeBands + 1,
    OthersAtHome = LionAndSun + sunWaits,
    OtherLions,
    /// The chance of the throws that its animals bar others from entering with, and that times
    /// the animals kept waiting.
    Barring,
    BarredAnimals,
    /// By company and by the square.
    OnEntrySquare,
    /// By the animals at home and by the chance that a throw lets one in.
    WayIn = OnEntrySquare + (2 * entrySquares),
    CoilInputs = WayIn + (coil::animalsPerSeat * entryBands),
};

/// A slow sun is told as one that goes by rounds: the inputs for time and waiting show its pace.
RuleSet withoutSlowSun(RuleSet rules) {
    if (rules.text("sun") == "slow") {
        rules.set("sun", "round");
    }
    return rules;
}

int gapBand(int gap) {
    constexpr std::array<int, gapBands - 1> limits{3, coil::lionRange, 9, 12, 18, 30};
    return static_cast<int>(std::lower_bound(limits.begin(), limits.end(), gap) - limits.begin());
}

int waitBand(int wait) {
    constexpr std::array<int, sunWaits - 1> limits{0, 1, 2, 3, 5, 8, 12, 18, 30};
    return static_cast<int>(std::lower_bound(limits.begin(), limits.end(), wait) - limits.begin());
}

unsigned entryBit(int square) {
    return square >= 1 && square <= entrySquares ? 1U << static_cast<unsigned>(square - 1) : 0;
}

/// Counts that become inputs, so that many pieces in one band cost one input.
template <std::size_t Size>
void addCounts(const std::array<int, Size>& counts, int first, View& view) {
    for (std::size_t index = 0; index < Size; ++index) {
        if (counts[index] > 0) {
            view.add(first + static_cast<int>(index), static_cast<float>(counts[index]) / 2);
        }
    }
}

/// Shares one input between the two bands on either side of `where`.
void addBetween(float where, int bands, int first, View& view) {
    where = std::clamp(where, 0.0F, static_cast<float>(bands) - 1.001F);
    const int band = static_cast<int>(where);
    view.add(first + band, static_cast<float>(band + 1) - where);
    view.add(first + band + 1, where - static_cast<float>(band));
}

}  // namespace

/// What every view needs to know of every seat.
struct CoilEncoder::Survey {
    struct Animal {
        int step = 0;
        int square = 0;
        bool inHerd = false;
    };

    struct Side {
        int points = 0;
        /// The points that it may expect from racing alone.
        float outlook = 0;
        int turns = 0;
        int home = 0;
        int lionSquare = 0;
        /// A bit for each square that its animals hold, of those that a throw can enter on.
        unsigned entriesHeld = 0;
        /// The chance of a throw that lets an animal in.
        float wayIn = 0;
        /// Those at home or on the route, the leader first.
        std::array<Animal, coil::animalsPerSeat> animals{};
        /// The share of the time left that each, with those ahead of it, needs to get off.
        std::array<float, coil::animalsPerSeat> paces{};
        int count = 0;

        [[nodiscard]] std::span<const Animal> herd() const {
            return std::span(animals).first(count);
        }
    };

    std::array<Side, maxSeats> sides{};
};

CoilEncoder::CoilEncoder(const Rules& rules)
    : Encoder(rules.dice(), withoutSlowSun(rules.ruleSet())),
      serpent_(rules.ruleSet()),
      meanThrow_(static_cast<float>(rules.dice().count()) / 2),
      entryChances_(std::size_t{1} << entrySquares) {
    checkCapacity("longest throw of the encoded Coil", rules.dice().outcomes().back().thrown.value,
                  entrySquares);
    for (unsigned squares = 0; squares < entryChances_.size(); ++squares) {
        for (const Outcome& outcome : rules.dice().outcomes()) {
            const bool lands = (squares & entryBit(outcome.thrown.value)) != 0;
            entryChances_[squares] += lands ? static_cast<float>(outcome.chance) : 0;
        }
    }
}

int CoilEncoder::inputCount() const {
    return ruleInputCount + CoilInputs;
}

std::optional<int> CoilEncoder::sunWait(const Position& position, int square) const {
    const int step = position.sun() <= square ? square : serpent_.sunset() - square;
    return step >= position.sun() ? std::optional(serpent_.waitUntil(position, step))
                                  : std::nullopt;
}

CoilEncoder::Survey CoilEncoder::surveyOf(const Position& position) const {
    Survey survey;
    const int seats = position.seats();
    const int allTurns = serpent_.turnsLeft(position);
    for (Seat seat = 0; seat < seats; ++seat) {
        Survey::Side& side = survey.sides[seat];
        side.turns = (allTurns + seats - 1 - ((seat - position.mover() + seats) % seats)) / seats;
        side.lionSquare = serpent_.squareOf(position.at({seat, coil::lion}));
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            const Place place = position.at({seat, index});
            if (place.isTaken()) {
                survey.sides[place.taker()].points += coil::pointsForTaking(index);
            } else if (place.isOff()) {
                ++side.points;
            } else if (index != coil::lion) {
                side.home += place.isHome() ? 1 : 0;
                const Survey::Animal animal{std::max(place.step(), 0), serpent_.squareOf(place)};
                side.entriesHeld |= entryBit(animal.square);
                int rank = side.count++;
                for (; rank > 0 && side.animals[rank - 1].step < animal.step; --rank) {
                    side.animals[rank] = side.animals[rank - 1];
                }
                side.animals[rank] = animal;
            }
        }
        side.points -= side.home;
    }
    for (Survey::Side& side : std::span(survey.sides).first(seats)) {
        const auto turns = static_cast<float>(side.turns);
        const auto home = static_cast<float>(side.home);
        unsigned barred = 0;
        for (const Survey::Side& other : std::span(survey.sides).first(seats)) {
            barred |= entryBit(other.lionSquare) | (&other == &side ? 0 : other.entriesHeld);
        }
        side.wayIn = entryChances_[~barred % entryChances_.size()];
        // A barred way may yet open, and an open one be barred.
        const float entering = turns * (0.05F + (0.7F * side.wayIn));
        side.outlook = static_cast<float>(side.points) + std::min(home, entering);
        float needed = home;
        for (int rank = 0; rank < side.count; ++rank) {
            Survey::Animal& animal = side.animals[rank];
            animal.inHerd = std::count_if(side.herd().begin(), side.herd().end(),
                                          [&animal](const Survey::Animal& other) {
                                              return other.square == animal.square;
                                          }) > 1;
            needed += (static_cast<float>(serpent_.sunset() - animal.step) / meanThrow_) + 1;
            side.paces[rank] = needed / (turns + 0.5F);
            const float spare = (turns - needed) / std::sqrt(turns + 1);
            side.outlook += std::clamp(0.5F + (0.5F * spare), 0.0F, 1.0F);
        }
    }
    return survey;
}

void CoilEncoder::encodeRace(const Position& position, const Survey& survey, Seat seat,
                             View& view) const {
    const Survey::Side& own = survey.sides[seat];
    int lead = widestLead;
    float leadInOutlook = widestLead;
    for (Seat other = position.seatAfter(seat); other != seat; other = position.seatAfter(other)) {
        lead = std::min(lead, own.points - survey.sides[other].points);
        leadInOutlook = std::min(leadInOutlook, own.outlook - survey.sides[other].outlook);
    }
    view.add(Points, static_cast<float>(own.points) / 4);
    view.add(Outlook, own.outlook / 2);
    view.add(Lead + widestLead + std::max(lead, -widestLead));
    addBetween(2 * (leadInOutlook + widestLead), (4 * widestLead) + 1, LeadInOutlook, view);
    addBetween(2 * std::sqrt(static_cast<float>(own.turns)), turnBands, TurnsLeft, view);
    view.add(TurnsToWait + ((seat - position.mover() + position.seats()) % position.seats()));
    view.add(AnimalsAtHome + own.home);
    constexpr float hopelessPace = 2;
    for (int rank = 0; rank < own.count && own.paces[rank] < hopelessPace; ++rank) {
        addBetween(own.paces[rank] * (paceBands - 1) / hopelessPace, paceBands,
                   Pace + (rank * paceBands), view);
    }
    std::array<int, std::size_t{2} * routeBands> parts{};
    for (const Survey::Animal& animal : own.herd().first(own.count - own.home)) {
        ++parts[(animal.inHerd ? routeBands : 0) + (animal.step * routeBands / serpent_.sunset())];
        const int toStop =
            (animal.step < serpent_.head ? serpent_.head : serpent_.sunset()) - animal.step;
        if (toStop <= nearSteps) {
            view.add((animal.step < serpent_.head ? ShortOfHead : ShortOfExit) + toStop - 1);
        }
    }
    addCounts(parts, AnimalOnRoute, view);
}

void CoilEncoder::encodeEntry(const Survey& survey, Seat seat, View& view) const {
    const Survey::Side& own = survey.sides[seat];
    int waiting = -own.home;
    for (const Survey::Side& side : survey.sides) {
        waiting += side.home;
    }
    view.add(Barring, 2 * entryChances_[own.entriesHeld]);
    view.add(BarredAnimals,
             entryChances_[own.entriesHeld] * std::sqrt(static_cast<float>(waiting)));
    std::array<int, std::size_t{2} * entrySquares> held{};
    for (const Survey::Animal& animal : own.herd()) {
        if (waiting > 0 && entryBit(animal.square) != 0) {
            ++held[(animal.inHerd ? entrySquares : 0) + animal.square - 1];
        }
    }
    addCounts(held, OnEntrySquare, view);
    if (own.home > 0) {
        addBetween(std::sqrt(own.wayIn) * (entryBands - 1), entryBands,
                   WayIn + ((own.home - 1) * entryBands), view);
    }
}

void CoilEncoder::encodeHerd(const Position& position, const Survey& survey, Seat seat,
                             View& view) const {
    const Survey::Side& own = survey.sides[seat];
    std::array<int, std::size_t{2} * gapBands> gaps{};
    int lions = 0;
    int lionsWithinLeap = 0;
    for (Seat other = position.seatAfter(seat); other != seat; other = position.seatAfter(other)) {
        const int lion = survey.sides[other].lionSquare;
        if (lion == 0) {
            continue;
        }
        ++lions;
        bool withinLeap = false;
        for (const Survey::Animal& animal : own.herd().first(own.count - own.home)) {
            const int gap = std::abs(animal.square - lion);
            const bool guarded = animal.inHerd || animal.square == serpent_.head;
            ++gaps[(guarded ? gapBands : 0) + gapBand(gap)];
            withinLeap = withinLeap || (!guarded && gap <= coil::lionRange);
        }
        lionsWithinLeap += withinLeap ? 1 : 0;
        encodeStalkers(position, survey, seat, lion, Stalking, view);
    }
    addCounts(gaps, NearLion, view);
    view.add(LionsWithinLeap + lionsWithinLeap);
    view.add(OtherLions, static_cast<float>(lions) / 2);
}

void CoilEncoder::encodeLion(const Position& position, const Survey& survey, Seat seat,
                             View& view) const {
    const int lion = survey.sides[seat].lionSquare;
    if (lion == 0) {
        return;
    }
    std::array<int, std::size_t{2} * gapBands> gaps{};
    int home = 0;
    for (Seat other = position.seatAfter(seat); other != seat; other = position.seatAfter(other)) {
        const Survey::Side& side = survey.sides[other];
        home += side.home;
        for (const Survey::Animal& animal : side.herd().first(side.count - side.home)) {
            const bool guarded = animal.inHerd || animal.square == serpent_.head;
            ++gaps[(guarded ? gapBands : 0) + gapBand(std::abs(animal.square - lion))];
        }
        encodeStalkers(position, survey, other, lion, Stalked, view);
    }
    addCounts(gaps, NearPrey, view);
    view.add(PreyWithinLeap + std::min(gaps[0] + gaps[1], 3));
    addBetween(static_cast<float>(lion * routeBands) / static_cast<float>(serpent_.head),
               routeBands + 1, LionOnCoil, view);
    view.add(OthersAtHome, static_cast<float>(home) / coil::animalsPerSeat);
    if (const std::optional<int> wait = sunWait(position, lion)) {
        view.add(LionAndSun + waitBand(*wait));
    }
}

void CoilEncoder::encodeStalkers(const Position& position, const Survey& survey, Seat seat,
                                 int lion, int first, View& view) const {
    std::optional<int> wait = sunWait(position, lion);
    const int seats = position.seats();
    if (wait && serpent_.sunMovesEveryTurn) {
        // The sun is there for one turn, which is one seat's alone.
        const bool inTurn = (position.mover() + *wait) % seats == seat;
        wait = inTurn ? std::optional(*wait / seats) : std::nullopt;
    } else if (wait == 0 && seat < position.mover() &&
               serpent_.waitUntil(position, position.sun() + 1) == 1) {
        // The sun moves on before this seat throws again.
        wait.reset();
    }
    if (!wait) {
        return;
    }
    // The two nearest animals that have the lion ahead of them.
    const Survey::Side& side = survey.sides[seat];
    std::array<int, 2> nearest{serpent_.sunset(), serpent_.sunset()};
    for (const Survey::Animal& animal : side.herd()) {
        const int steps = (animal.step < lion ? lion : serpent_.sunset() - lion) - animal.step;
        if (steps > 0 && steps != nearest[0]) {
            nearest = {std::min(steps, nearest[0]),
                       std::min(std::max(steps, nearest[0]), nearest[1])};
        }
    }
    for (const int steps : nearest) {
        if (static_cast<float>(steps) <= meanThrow_ * static_cast<float>(*wait + 2)) {
            const int band =
                steps <= 5 ? steps - 1 : std::min(5 + ((steps - 6) / 6), nearSteps - 1);
            view.add(first + (waitBand(*wait) * nearSteps) + band);
        }
    }
}

int CoilEncoder::encode(const Position& position, Views& views) const {
    const Survey survey = surveyOf(position);
    Seat seat = position.mover();
    for (View& view : std::span(views).first(position.seats())) {
        View own;
        encodeRace(position, survey, seat, own);
        encodeEntry(survey, seat, own);
        encodeHerd(position, survey, seat, own);
        encodeLion(position, survey, seat, own);
        view.addAll(ruleInputs());
        view.addAll(own.inputs(), ruleInputCount);
        seat = position.seatAfter(seat);
    }
    return position.seats();
}

}  // namespace vimanam
