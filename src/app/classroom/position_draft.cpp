#include "app/classroom/position_draft.h"

#include <algorithm>

#include "app/play/game_choice.h"
#include "app/wording/sentences.h"

namespace vimanam {

PositionDraft::PositionDraft(const RuleSet& rules, const std::vector<SeatSetup>& players)
    : setup_(rules), rules_(rules.build()) {
    position = rules_->start();
    std::copy_n(players.begin(), std::min(players.size(), setup_.seats.size()),
                setup_.seats.begin());
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        keepColoursApart(setup_.seats, seat);
    }
}

PositionDraft::PositionDraft(const Match& match, int index)
    : position(match.stateAt(index).position),
      nextThrow(match.stateAt(index).pending),
      setup_(match.setup()),
      rules_(match.sharedRules()) {
    if (position.isOver()) {
        position = rules_->start();
    }
}

bool PositionDraft::canEverBe(Piece piece, Place place) const {
    Position trial = rules_->start();
    trial.setGateOpen(piece.seat, rules_->traits().hasGates);
    trial.put(piece, place);
    return !rules_->flaw(rules_->settled(trial));
}

std::vector<Place> PositionDraft::placesFor(Piece piece) const {
    const Route& route = rules_->board().routes[piece.seat];
    std::vector<Place> places;
    if (rules_->start().at(piece).isHome()) {
        places.push_back(Place::home());
    }
    for (int step = route.firstStep; step < route.lastStep(); ++step) {
        places.push_back(Place::onStep(step));
    }
    if (canEverBe(piece, Place::onStep(route.lastStep()))) {
        places.push_back(Place::onStep(route.lastStep()));
    }
    for (Seat taker = 0; taker < position.seats(); ++taker) {
        if (canEverBe(piece, Place::takenBy(taker))) {
            places.push_back(Place::takenBy(taker));
        }
    }
    places.push_back(Place::off());
    return places;
}

std::optional<Place> PositionDraft::placeOn(Piece piece, SquareId square) const {
    const Route& route = rules_->board().routes[piece.seat];
    const Place now = position.at(piece);
    const bool returning = now.isOnRoute() && route.turningStep && now.step() > *route.turningStep;
    std::optional<Place> found;
    for (int step = route.firstStep; step <= route.lastStep(); ++step) {
        if (route.squareAt(step) == square && (!found || returning)) {
            found = Place::onStep(step);
        }
    }
    if (found == Place::onStep(route.lastStep()) &&
        !canEverBe(piece, Place::onStep(route.lastStep()))) {
        return Place::off();
    }
    return found;
}

void PositionDraft::setSun(int count) {
    rules_->traits().setSunCount(position, count);
    Position trial = rules_->start();
    trial.setSun(position.sun());
    trial.setMover(position.mover());
    for (int tries = 0; tries < trial.seats() && rules_->flaw(trial); ++tries) {
        trial.setMover(trial.seatAfter(trial.mover()));
    }
    position.setMover(trial.mover());
}

QString PositionDraft::problem() const {
    // A truce opens gates, and must not excuse a piece that is already past a shut one.
    Position judged = rules_->settled(position);
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        const std::optional<int> gate = rules_->board().routes[seat].gateStep;
        if (gate && !position.isGateOpen(seat) &&
            judged.pieces(seat).back() >= Place::onStep(*gate)) {
            judged.setGateOpen(seat, false);
        }
    }
    const std::optional<Message> flaw = rules_->flaw(judged);
    return flaw ? messageText(*flaw) : QString();
}

bool PositionDraft::callsTruce() const {
    return !position.isAnyGateOpen() && rules_->settled(position).isAnyGateOpen();
}

Match PositionDraft::match(std::uint64_t seed) const {
    Setup setup = setup_;
    setup.seed = seed;
    setup.floor.reset();
    setup.start = rules_->settled(position);
    Match match = startedNow(std::move(setup));
    if (nextThrow) {
        match.play(Toss{*nextThrow, true});
    }
    return match;
}

}  // namespace vimanam
