#include "app/play/head_start.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "ai/advice.h"

namespace vimanam {

std::optional<Position> startWith(const Rules& rules, const HeadStarts& starts) {
    Position position = rules.start();
    if (starts == HeadStarts{}) {
        return position;
    }
    if (position.seats() != 2 || !rules.traits().hasGates) {
        return std::nullopt;
    }
    for (const Seat seat : {0, 1}) {
        const std::span<Place> pieces = position.pieces(seat);
        if (starts[seat].piecesIn > std::count(pieces.begin(), pieces.end(), Place::home())) {
            return std::nullopt;
        }
        const std::span<Place> entered = pieces.last(starts[seat].piecesIn);
        std::fill(entered.begin(), entered.end(),
                  Place::onStep(rules.board().routes[seat].firstStep));
        position.setGateOpen(seat, starts[seat].gateOpen);
    }
    return rules.flaw(position) ? std::nullopt : std::optional(position);
}

std::optional<HeadStarts> headStartsOf(const Match& match) {
    Position began = match.stateAt(0).position;
    began.setMover(0);
    const Position usual = match.rules().start();
    const auto atHome = [](const Position& position, Seat seat) {
        const std::span<const Place> pieces = position.pieces(seat);
        return static_cast<int>(std::count(pieces.begin(), pieces.end(), Place::home()));
    };
    HeadStarts starts;
    for (const Seat seat : {0, 1}) {
        starts[seat] = {std::max(0, atHome(usual, seat) - atHome(began, seat)),
                        began.isGateOpen(seat)};
    }
    return startWith(match.rules(), starts) == began ? std::optional(starts) : std::nullopt;
}

std::vector<HeadStart> possibleHeadStarts(const Rules& rules) {
    std::vector<HeadStart> possible;
    for (const bool gateOpen : {false, true}) {
        for (int piecesIn = 0; piecesIn <= rules.traits().piecesPerSeat; ++piecesIn) {
            if (const HeadStart start{piecesIn, gateOpen}; startWith(rules, {start, start})) {
                possible.push_back(start);
            }
        }
    }
    return possible;
}

double firstSeatsChance(const Rules& rules, const HeadStarts& starts) {
    if (starts[0] == starts[1]) {
        return 0.5;
    }
    State state{startWith(rules, starts).value()};
    double chance = 0;
    for (const Seat first : {0, 1}) {
        state.position.setMover(first);
        chance += chancesNow(rules, state)[0] / 2;
    }
    return chance;
}

HeadStarts evenHeadStarts(const Rules& rules, double chance) {
    HeadStarts best;
    double leastGap = std::abs(chance - 0.5);
    for (const HeadStart start : possibleHeadStarts(rules)) {
        HeadStarts starts;
        starts[chance < 0.5 ? 0 : 1] = start;
        const double gap = std::abs(combinedChance(chance, firstSeatsChance(rules, starts)) - 0.5);
        if (gap < leastGap) {
            leastGap = gap;
            best = starts;
        }
    }
    return best;
}

double combinedChance(double one, double other) {
    return one * other / ((one * other) + ((1 - one) * (1 - other)));
}

}  // namespace vimanam
