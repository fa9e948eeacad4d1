#include "games/track/track_rules.h"

#include <algorithm>
#include <utility>

namespace vimanam::games::track {
namespace {

/// Puts a piece of a sorted side on another place, and keeps the side sorted.
void relocate(std::span<Place> pieces, std::size_t index, Place to) {
    for (; index + 1 < pieces.size() && pieces[index + 1] < to; ++index) {
        pieces[index] = pieces[index + 1];
    }
    for (; index > 0 && to < pieces[index - 1]; --index) {
        pieces[index] = pieces[index - 1];
    }
    pieces[index] = to;
}

}  // namespace

TrackRules::TrackRules(RuleSet ruleSet, TrackDescription description)
    : Rules(std::move(ruleSet), std::move(description.traits), std::move(description.board),
            std::move(description.dice)),
      sharing_(description.sharing),
      finish_(description.finish),
      pairsAreSafe_(description.pairsAreSafe),
      gatesShutAgain_(description.gatesShutAgain),
      origin_(traits().entryValues.empty() ? Place::onStep(0) : Place::home()),
      gateStep_(board().routes.front().gateStep.value_or(0)),
      lastStep_(board().routes.front().lastStep()),
      loops_(board().routes.front().loopsAtGate) {
    checkCapacity("squares of a race", std::ssize(board().squares), maxSquares);
    checkCapacity("longest throw of a race", dice().outcomes().back().thrown.value, maxThrow);
    for (const int value : traits().againValues) {
        earnsAnother_.set(value);
    }
    for (std::size_t square = 0; square < board().squares.size(); ++square) {
        unsafe_[square] = !board().squares[square].safe;
    }
    std::vector<Place> places{Place::home(), Place::off()};
    for (int step = 0; step <= lastStep_; ++step) {
        places.push_back(Place::onStep(step));
    }
    for (Seat seat = 0; seat < traits().seats; ++seat) {
        squares_[seat].fill(noSquare);
        for (int step = 0; step <= lastStep_; ++step) {
            squares_[seat][Place::onStep(step).code()] =
                static_cast<std::uint8_t>(board().routes[seat].squareAt(step));
        }
    }
    for (const bool open : {false, true}) {
        for (const Outcome& outcome : dice().outcomes()) {
            for (const Place from : places) {
                landings_[open ? 1 : 0][outcome.thrown.value][from.code()] =
                    landingOnEmptyBoard(from, outcome.thrown, open);
            }
        }
        for (Seat seat = 0; seat < traits().seats; ++seat) {
            auto& reaches = reaches_[open ? 1 : 0].emplace_back();
            SquareSet ahead;
            for (int step = open ? lastStep_ : gateStep_ - 1; step >= 0; --step) {
                ahead.set(squareOf(seat, Place::onStep(step)));
                reaches[Place::onStep(step).code()] = ahead & unsafe_;
            }
            // A piece at home, or one that goes round again, has its whole route ahead.
            std::fill_n(reaches.begin(), loops_ && !open ? gateStep_ + 1 : 1, ahead & unsafe_);
        }
    }
}

Position TrackRules::start() const {
    Position position(traits().seats, traits().piecesPerSeat);
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        std::fill_n(position.pieces(seat).begin(), position.piecesPerSeat(), origin_);
    }
    return position;
}

TrackRules::Landing TrackRules::landingOnEmptyBoard(Place from, Throw thrown, bool gateOpen) const {
    if (from.isOff()) {
        return {from, Refusal::AlreadyOff};
    }
    if (from.isHome()) {
        const std::vector<int>& entries = traits().entryValues;
        const bool enters =
            std::find(entries.begin(), entries.end(), thrown.value) != entries.end();
        return enters ? Landing{Place::onStep(0)} : Landing{from, Refusal::NeedsEntryThrow};
    }
    const int step = from.step() + thrown.value;
    if (!gateOpen && step >= gateStep_) {
        return loops_ ? Landing{Place::onStep(step - gateStep_)} : Landing{from, Refusal::GateShut};
    }
    const int exit = finish_ == Finish::ExactlyOn ? lastStep_ : lastStep_ + 1;
    if (step < exit) {
        return {Place::onStep(step)};
    }
    return step == exit || finish_ == Finish::AnyBeyond ? Landing{Place::off()}
                                                        : Landing{from, Refusal::ThrowTooBig};
}

inline TrackRules::Landing TrackRules::landing(const Position& position, Throw thrown,
                                               Place from) const {
    Landing result =
        landings_[position.isGateOpen(position.mover()) ? 1 : 0][thrown.value][from.code()];
    if (sharing_ != Sharing::Any && !result.refusal && !result.to.isOff()) {
        result.refusal = blockage(position, result.to);
    }
    return result;
}

std::optional<Refusal> TrackRules::blockage(const Position& position, Place to) const {
    const Seat mover = position.mover();
    const SquareId square = squareOf(mover, to);
    if ((sharing_ == Sharing::None || unsafe_[square]) && countOn(position, mover, square) > 0) {
        return Refusal::OwnPieceThere;
    }
    if (sharing_ == Sharing::None && !unsafe_[square]) {
        for (Seat seat = 0; seat < position.seats(); ++seat) {
            if (countOn(position, seat, square) > 0) {
                return Refusal::OpponentThere;
            }
        }
    }
    return std::nullopt;
}

inline bool TrackRules::losesTurn(const Position& position, Throw thrown) const {
    return position.repeats() + 1 == traits().repeatLimit && earnsAnother_[thrown.value];
}

MoveList TrackRules::moves(const Position& position, Throw thrown) const {
    MoveList list;
    if (!losesTurn(position, thrown)) {
        const std::span<const Place> pieces = position.pieces(position.mover());
        const int count = position.piecesPerSeat();
        for (int piece = 0; piece < count; ++piece) {
            const Place from = pieces[piece];
            if (piece + 1 < count && pieces[piece + 1] == from) {
                continue;
            }
            if (const Landing result = landing(position, thrown, from); !result.refusal) {
                list.add({piece, from, result.to});
            }
        }
    }
    if (list.empty()) {
        list.add(Move::pass());
    }
    return list;
}

std::optional<Refusal> TrackRules::refusal(const Position& position, Throw thrown, int piece,
                                           std::optional<int> target) const {
    if (losesTurn(position, thrown)) {
        return Refusal::TooManyRepeats;
    }
    const Landing result = landing(position, thrown, position.at({position.mover(), piece}));
    const bool leavesFromLastStep = result.to.isOff() && finish_ == Finish::ExactlyOn;
    const Place lands = leavesFromLastStep ? Place::onStep(lastStep_) : result.to;
    if (!result.refusal && target && lands != Place::onStep(*target)) {
        return Refusal::WrongDistance;
    }
    return result.refusal;
}

Position TrackRules::play(const Position& position, Throw thrown, Move move, Events* events) const {
    Position next = position;
    const Seat mover = position.mover();
    if (move.isPass()) {
        report(events, {Event::Kind::Passed, {mover}});
        handOn(next, losesTurn(position, thrown) ? Throw{} : thrown, false, events);
        return next;
    }

    report(events, {Event::Kind::Moved, {mover, move.piece()}, move.from(), move.to()});
    relocate(next.pieces(mover), move.piece(), move.to());
    if (next.pieces(mover).front().isOff()) {
        next.setOver();
        next.setRepeats(0);
        return next;
    }
    const SquareId square = squareOf(mover, move.to());
    const bool captured = unsafe_[square] && captureOn(square, mover, next, events);
    if (captured && !next.isGateOpen(mover)) {
        next.setGateOpen(mover, true);
        report(events, {Event::Kind::GateOpened, {mover}});
    }
    callTruceIfDue(next, events);
    handOn(next, thrown, captured, events);
    return next;
}

bool TrackRules::captureOn(SquareId square, Seat mover, Position& position, Events* events) const {
    bool captured = false;
    for (Seat seat = position.seatAfter(mover); seat != mover; seat = position.seatAfter(seat)) {
        const int count = countOn(position, seat, square);
        if (count == 0 || (pairsAreSafe_ && count > 1)) {
            continue;
        }
        captured = true;
        const std::span<Place> pieces = position.pieces(seat);
        // A captured piece only shifts those behind it, so later ones keep their numbers.
        for (int piece = 0; piece < position.piecesPerSeat(); ++piece) {
            if (squareOf(seat, pieces[piece]) == square) {
                report(events, {Event::Kind::Captured, {seat, piece}, pieces[piece], origin_});
                relocate(pieces, piece, origin_);
            }
        }
        if (gatesShutAgain_ && pieces.back() == origin_ && position.isGateOpen(seat)) {
            position.setGateOpen(seat, false);
            report(events, {Event::Kind::GateShut, {seat}});
        }
    }
    return captured;
}

inline void TrackRules::callTruceIfDue(Position& position, Events* events) const {
    if (position.isAnyGateOpen() || !isTruceDue(position)) {
        return;
    }
    report(events, {Event::Kind::Truce, {position.mover()}});
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        position.setGateOpen(seat, true);
        report(events, {Event::Kind::GateOpened, {seat}});
    }
}

inline void TrackRules::handOn(Position& position, Throw thrown, bool captured,
                               Events* events) const {
    const Seat mover = position.mover();
    const bool earned = earnsAnother_[thrown.value];
    if (traits().repeatLimit > 0) {
        position.setRepeats(earned ? position.repeats() + 1 : 0);
    }
    position.setMover(captured || earned ? mover : position.seatAfter(mover));
    if (events != nullptr && (captured || earned)) {
        report(events,
               {captured ? Event::Kind::AgainForCapture : Event::Kind::AgainForThrow, {mover}});
    }
}

Position TrackRules::withTurnEnded(Position position, Events* events) const {
    handOn(position, Throw{}, false, events);
    return position;
}

int TrackRules::countOn(const Position& position, Seat seat, SquareId square) const {
    int count = 0;
    for (const Place place : position.pieces(seat)) {
        count += squareOf(seat, place) == square ? 1 : 0;
    }
    return count;
}

const TrackRules::SquareSet& TrackRules::reach(const Position& position, Seat seat) const {
    return reaches_[position.isGateOpen(seat) ? 1 : 0][seat][position.pieces(seat).front().code()];
}

bool TrackRules::canAnySeatsMeet(const Position& position) const {
    SquareSet earlier;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        const SquareSet& own = reach(position, seat);
        if ((earlier & own).any()) {
            return true;
        }
        earlier |= own;
    }
    return false;
}

bool TrackRules::isTruceDue(const Position& position) const {
    return !position.isAnyGateOpen() && !canAnySeatsMeet(position);
}

bool TrackRules::isShutOut(const Position& position, Seat seat) const {
    return !position.isGateOpen(seat) && !canAnySeatsMeet(position);
}

Standings TrackRules::standings(const Position& position) const {
    Standings result;
    result.seats.resize(position.seats());
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        const std::span<const Place> pieces = position.pieces(seat);
        Score& score = result.seats[seat];
        score.points = static_cast<int>(std::count(pieces.begin(), pieces.end(), Place::off()));
        score.won = score.points == position.piecesPerSeat();
    }
    return result;
}

PieceState TrackRules::stateOf(const Position& position, Piece piece) const {
    const SquareId square = squareOf(piece.seat, position.at(piece));
    return pairsAreSafe_ && unsafe_[square] && countOn(position, piece.seat, square) > 1
               ? PieceState::Guarded
               : PieceState::Ordinary;
}

Position TrackRules::settled(Position position) const {
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        std::sort(position.pieces(seat).begin(), position.pieces(seat).end());
    }
    callTruceIfDue(position, nullptr);
    return position;
}

}  // namespace vimanam::games::track
