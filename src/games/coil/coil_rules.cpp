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
             .mostMoves = (2 * lionRange) + 1,
             .hasSun = true,
             .roundsPerSunStep = Serpent(ruleSet).roundsPerSunStep,
             .anyoneMayStart = false},
            makeBoard(ruleSet.value("length"), ruleSet.seats()),
            Dice(DiceKind::Pyramids, ruleSet.value("pyramids"), 0)),
      serpent_(ruleSet) {}

Position CoilRules::start() const {
    Position position(traits().seats, traits().piecesPerSeat);
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        position.put({seat, lion}, Place::onStep(serpent_.head));
    }
    return position;
}

CoilRules::Occupants CoilRules::occupants(const Position& position, Seat seat, int square) const {
    const Place inward = Place::onStep(square);
    const Place outward = Place::onStep(serpent_.sunset() - square);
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
    return step == serpent_.sunset() ? Place::off() : Place::onStep(step);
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
    if (from.step() < serpent_.head && to.step() > serpent_.head) {
        return Refusal::MustStopAtTurn;
    }
    if (to.step() > serpent_.sunset()) {
        return Refusal::ThrowTooBig;
    }
    const int square = serpent_.squareOf(to);
    const Occupants there = occupants(position, position.mover(), square);
    if (there.ownLion || (square == serpent_.head && there.ownAnimals > 0)) {
        return Refusal::OwnPieceThere;
    }
    const bool lionBars = there.otherLions > 0 && serpent_.squareOfStep(position.sun()) != square;
    if (square != serpent_.head && (there.otherAnimals > 0 || lionBars)) {
        return Refusal::OpponentThere;
    }
    return std::nullopt;
}

std::optional<Refusal> CoilRules::lionRefusal(const Position& position, int square) const {
    const int distance = std::abs(square - position.at({position.mover(), lion}).step());
    if (square < 1 || square > serpent_.head || distance < 1 || distance > lionRange) {
        return Refusal::WrongDistance;
    }
    if (square == serpent_.squareOfStep(position.sun())) {
        return Refusal::SunThere;
    }
    const Occupants there = occupants(position, position.mover(), square);
    if (there.ownAnimals > 0) {
        return Refusal::OwnPieceThere;
    }
    if (there.otherLions > 0) {
        return Refusal::OpponentThere;
    }
    if (there.otherAnimals > 1 && square != serpent_.head) {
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
        if (!found && target &&
            serpent_.squareOfStep(*target) != serpent_.squareOf(advanced(from, thrown))) {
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
        return lionRefusal(position, serpent_.squareOfStep(*target));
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
        takeOn(serpent_.squareOf(move.to()), mover, next, events);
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
    if (square == 0 ||
        (isLion ? square == serpent_.head : square != serpent_.squareOfStep(position.sun()))) {
        return;
    }
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            const Piece prey{seat, index};
            // Lions take animals, and animals take lions.
            if (seat != taker.seat && (index == lion) != isLion &&
                serpent_.squareOf(position.at(prey)) == square) {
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
    if (serpent_.sunMovesEveryTurn || position.mover() == 0) {
        const int sun = position.sun();
        if (position.roundsOnStep() + 1 < serpent_.roundsPerSunStep) {
            position.setRoundsOnStep(position.roundsOnStep() + 1);
            return;
        }
        report(events,
               {Event::Kind::SunMoved, {mover}, Place::onStep(sun), Place::onStep(sun + 1)});
        position.setSun(sun + 1);
        position.setRoundsOnStep(0);
    }
    if (position.sun() == serpent_.sunset()) {
        position.setOver();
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
    result.turnsLeft = serpent_.turnsLeft(position);
    return result;
}

PieceState CoilRules::stateOf(const Position& position, Piece piece) const {
    const int square = serpent_.squareOf(position.at(piece));
    if (square == 0) {
        return PieceState::Ordinary;
    }
    if (piece.index == lion) {
        return square == serpent_.squareOfStep(position.sun()) ? PieceState::Hunted
                                                               : PieceState::Ordinary;
    }
    return occupants(position, piece.seat, square).ownAnimals > 1 ? PieceState::Guarded
                                                                  : PieceState::Ordinary;
}

std::optional<Message> CoilRules::flawInPiece(const Position& position, Piece piece) const {
    const Place place = position.at(piece);
    if (place.isTaken()) {
        if (place.taker() == piece.seat || place.taker() >= position.seats()) {
            return translate("Rules", "A piece of seat %1 can only be taken by another seat.")
                .arg(piece.seat + 1);
        }
        return std::nullopt;
    }
    if (piece.index == lion && (!place.isOnRoute() || place.step() > serpent_.head)) {
        return translate("Rules", "The lion of seat %1 must be on a square from 1 to %2, or taken.")
            .arg(piece.seat + 1)
            .arg(serpent_.head);
    }
    if (!place.isOnRoute()) {
        return std::nullopt;
    }
    const int square = serpent_.squareOf(place);
    if (square < 1) {
        return translate("Rules", "The steps run from 1 to %1.").arg(serpent_.sunset() - 1);
    }
    const Occupants there = occupants(position, piece.seat, square);
    if (square == serpent_.head) {
        if (there.ownAnimals + (there.ownLion ? 1 : 0) > 1) {
            return translate("Rules", "Seat %1 has two pieces on the head, which holds only one.")
                .arg(piece.seat + 1);
        }
    } else if (there.otherAnimals + there.otherLions > 0) {
        return translate("Rules", "Opponents cannot stand together on square %1.").arg(square);
    } else if (there.ownLion && there.ownAnimals > 0) {
        return translate("Rules", "The lion on square %1 must stand alone.").arg(square);
    }
    return std::nullopt;
}

std::optional<Message> CoilRules::flaw(const Position& position) const {
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            if (std::optional<Message> found = flawInPiece(position, {seat, index})) {
                return found;
            }
        }
    }
    if (position.sun() > serpent_.sunset() ||
        position.isOver() != (position.sun() == serpent_.sunset())) {
        const Message complaint =
            serpent_.roundsPerSunStep == 1
                ? translate("Rules", "The game is over exactly when the sun is on step %1.")
                : translate("Rules", "The game is over exactly when %1 rounds have been played.");
        return complaint.arg(serpent_.sunset() * serpent_.roundsPerSunStep);
    }
    const Seat due = position.sun() % position.seats();
    if (serpent_.sunMovesEveryTurn && !position.isOver() && position.mover() != due) {
        return translate("Rules", "With the sun on step %1, it is the turn of seat %2.")
            .arg(position.sun())
            .arg(due + 1);
    }
    return std::nullopt;
}

}  // namespace vimanam::games::coil
