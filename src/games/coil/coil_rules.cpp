#include "games/coil/coil_rules.h"

#include <algorithm>
#include <cstdlib>

#include "games/coil/board.h"

namespace vimanam::games::coil {

CoilRules::CoilRules(const RuleSet& ruleSet)
    : Rules(ruleSet,
            {.seats = ruleSet.seats(),
             .piecesPerSeat = animalsPerSeat + 1,
             .pieceNames = {"lion", "hippo", "boar", "horse", "dog", "turkey", "rat"},
             .hasSun = true,
             .anyoneMayStart = false},
            makeBoard(ruleSet.value("length"), ruleSet.seats()),
            Dice(DiceKind::Pyramids, ruleSet.value("pyramids"), 0)),
      head_(ruleSet.value("length")),
      sunMovesEveryTurn_(ruleSet.text("sun") == "turn") {}

Position CoilRules::start() const {
    Position position(traits().seats, traits().piecesPerSeat);
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        position.put({seat, lion}, Place::onStep(head_));
    }
    return position;
}

CoilRules::Occupants CoilRules::occupants(const Position& position, Seat seat, int square) const {
    const Place inward = Place::onStep(square);
    const Place outward = Place::onStep(sunset() - square);
    Occupants found;
    for (Seat other = 0; other < position.seats(); ++other) {
        const std::span<const Place> pieces = position.pieces(other);
        const bool hasLion = pieces[lion] == inward;
        int animals = 0;
        for (const Place place : pieces.subspan(lion + 1)) {
            animals += place == inward || place == outward ? 1 : 0;
        }
        if (other == seat) {
            found.ownAnimals = animals;
            found.ownLion = hasLion;
        } else {
            found.otherAnimals += animals;
            found.otherLions += hasLion ? 1 : 0;
        }
    }
    return found;
}

Place CoilRules::advanced(Place from, Throw thrown) const {
    const int step = std::max(from.step(), 0) + thrown.value;
    return step == sunset() ? Place::off() : Place::onStep(step);
}

std::optional<Refusal> CoilRules::animalRefusal(const Position& position, Throw thrown,
                                                Place from) const {
    if (from.isOff() || from.isTaken()) {
        return from.isOff() ? Refusal::AlreadyOff : Refusal::AlreadyTaken;
    }
    if (thrown.value == 0) {
        return Refusal::CannotMoveOnZero;
    }
    const Place to = advanced(from, thrown);
    if (to.isOff()) {
        return std::nullopt;
    }
    if (from.step() < head_ && to.step() > head_) {
        return Refusal::MustStopAtTurn;
    }
    if (to.step() > sunset()) {
        return Refusal::ThrowTooBig;
    }
    const int square = squareOf(to);
    const Occupants there = occupants(position, position.mover(), square);
    if (there.ownLion || (square == head_ && there.ownAnimals > 0)) {
        return Refusal::OwnPieceThere;
    }
    const bool lionBars = there.otherLions > 0 && squareOfStep(position.sun()) != square;
    if (square != head_ && (there.otherAnimals > 0 || lionBars)) {
        return Refusal::OpponentThere;
    }
    return std::nullopt;
}

std::optional<Refusal> CoilRules::lionRefusal(const Position& position, int square) const {
    const int distance = std::abs(square - position.at({position.mover(), lion}).step());
    if (square < 1 || square > head_ || distance < 1 || distance > lionRange) {
        return Refusal::WrongDistance;
    }
    if (square == squareOfStep(position.sun())) {
        return Refusal::SunThere;
    }
    const Occupants there = occupants(position, position.mover(), square);
    if (there.ownAnimals > 0) {
        return Refusal::OwnPieceThere;
    }
    if (there.otherLions > 0) {
        return Refusal::OpponentThere;
    }
    if (there.otherAnimals > 1 && square != head_) {
        return Refusal::HerdThere;
    }
    return std::nullopt;
}

MoveList CoilRules::moves(const Position& position, Throw thrown) const {
    const std::span<const Place> pieces = position.pieces(position.mover());
    MoveList list;
    if (thrown.value == 0 && pieces[lion].isOnRoute()) {
        const int from = pieces[lion].step();
        for (int square = from - lionRange; square <= from + lionRange; ++square) {
            if (!lionRefusal(position, square)) {
                list.add({lion, pieces[lion], Place::onStep(square)});
            }
        }
    }
    for (int animal = lion + 1; animal < position.piecesPerSeat(); ++animal) {
        if (!animalRefusal(position, thrown, pieces[animal])) {
            list.add({animal, pieces[animal], advanced(pieces[animal], thrown)});
        }
    }
    if (thrown.value == 0 || list.empty()) {
        list.add(Move::pass());
    }
    return list;
}

std::optional<Refusal> CoilRules::refusal(const Position& position, Throw thrown, int piece,
                                          std::optional<int> target) const {
    const Place from = position.at({position.mover(), piece});
    if (piece != lion) {
        const std::optional<Refusal> found = animalRefusal(position, thrown, from);
        if (!found && target && squareOfStep(*target) != squareOf(advanced(from, thrown))) {
            return Refusal::WrongDistance;
        }
        return found;
    }
    if (from.isTaken()) {
        return Refusal::AlreadyTaken;
    }
    if (thrown.value != 0) {
        return Refusal::OnlyMovesOnZero;
    }
    if (target) {
        return lionRefusal(position, squareOfStep(*target));
    }
    return moves(position, thrown).isOnlyPass() ? std::optional(Refusal::HemmedIn) : std::nullopt;
}

Position CoilRules::play(const Position& position, Throw /*thrown*/, Move move,
                         Events* events) const {
    Position next = position;
    const Piece mover{position.mover(), move.piece()};
    if (move.isPass()) {
        report(events, {Event::Kind::Passed, mover});
    } else {
        report(events, {Event::Kind::Moved, mover, move.from(), move.to()});
        next.put(mover, move.to());
        takeOn(squareOf(move.to()), mover, next, events);
    }
    endTurn(next, events);
    return next;
}

Position CoilRules::withTurnEnded(Position position, Events* events) const {
    endTurn(position, events);
    return position;
}

void CoilRules::takeOn(int square, Piece taker, Position& position, Events* events) const {
    const bool isLion = taker.index == lion;
    if (square == 0 || (isLion ? square == head_ : square != squareOfStep(position.sun()))) {
        return;
    }
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            const Piece prey{seat, index};
            // Lions take animals, and animals take lions.
            if (seat != taker.seat && (index == lion) != isLion &&
                squareOf(position.at(prey)) == square) {
                const Place taken = Place::takenBy(taker.seat);
                report(events, {Event::Kind::Captured, prey, position.at(prey), taken});
                position.put(prey, taken);
            }
        }
    }
}

void CoilRules::endTurn(Position& position, Events* events) const {
    const Seat mover = position.mover();
    position.setMover(position.seatAfter(mover));
    if (sunMovesEveryTurn_ || position.mover() == 0) {
        const int sun = position.sun();
        report(events,
               {Event::Kind::SunMoved, {mover}, Place::onStep(sun), Place::onStep(sun + 1)});
        position.setSun(sun + 1);
    }
    if (position.sun() == sunset()) {
        position.setOver();
        report(events, {Event::Kind::Ended, {mover}});
    }
}

Standings CoilRules::standings(const Position& position) const {
    Standings result;
    int best = -animalsPerSeat;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        result.seats.push_back({.points = scorePartsOf(position, seat).points()});
        best = std::max(best, result.seats.back().points);
    }
    for (Score& score : result.seats) {
        score.won = position.isOver() && score.points == best;
    }
    const int steps = sunset() - position.sun();
    result.turnsLeft = sunMovesEveryTurn_ || position.isOver()
                           ? steps
                           : (steps * position.seats()) - position.mover();
    return result;
}

PieceState CoilRules::stateOf(const Position& position, Piece piece) const {
    const int square = squareOf(position.at(piece));
    if (square == 0) {
        return PieceState::Ordinary;
    }
    if (piece.index == lion) {
        return square == squareOfStep(position.sun()) ? PieceState::Hunted : PieceState::Ordinary;
    }
    return occupants(position, piece.seat, square).ownAnimals > 1 ? PieceState::Guarded
                                                                  : PieceState::Ordinary;
}

}  // namespace vimanam::games::coil
