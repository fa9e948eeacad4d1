#include "app/play/controller.h"

#include <algorithm>
#include <utility>

namespace vimanam {
namespace {

bool isPerson(const SeatSetup& seat) {
    return seat.player == Player::Human;
}

bool hasPerson(const Match& match) {
    return std::any_of(match.setup().seats.begin(), match.setup().seats.end(), isPerson);
}

}  // namespace

Controller::Controller(QObject* parent) : QObject(parent) {
    decision_.setSingleShot(true);
    connect(&decision_, &QTimer::timeout, this, &Controller::decide);
}

int Controller::shown() const {
    if (phase_ == Phase::Browsing) {
        return browsed_;
    }
    return match_->cursor() - (phase_ == Phase::Showing ? 1 : 0);
}

void Controller::begin(Match match) {
    match_ = std::make_unique<Match>(std::move(match));
    holds_.erase(Hold::Paused);
    phase_ = Phase::Deciding;
    emit replaced();
    interrupt();
}

void Controller::close() {
    match_.reset();
    phase_ = Phase::NoGame;
    emit replaced();
    interrupt();
}

void Controller::interrupt() {
    ticket_ = Ticket{static_cast<std::uint64_t>(ticket_) + 1};
    thinking_.cancel();
    decision_.stop();
    if (phase_ != Phase::NoGame && phase_ != Phase::Browsing) {
        phase_ = Phase::Deciding;
        decision_.start();
    }
    emit interrupted();
    emit changed();
}

void Controller::enter(Phase phase) {
    phase_ = phase;
    emit changed();
}

void Controller::decideSoon() {
    if (phase_ != Phase::NoGame && phase_ != Phase::Showing && phase_ != Phase::Browsing) {
        thinking_.cancel();
        phase_ = Phase::Deciding;
        decision_.start();
    }
}

void Controller::setAutomation(Automation automation) {
    if (std::exchange(automation_, automation) != automation) {
        decideSoon();
    }
}

void Controller::setHeld(Hold hold, bool held) {
    if (held ? holds_.insert(hold).second : holds_.erase(hold) > 0) {
        decideSoon();
    }
}

void Controller::decide() {
    const State& state = match_->state();
    if (state.isOver() || !holds_.empty()) {
        enter(state.isOver() ? Phase::Over : Phase::Held);
        return;
    }
    const SeatSetup& mover = moverAt(match_->cursor());
    if (!state.pending) {
        if (mover.realThrows) {
            enter(Phase::AwaitingRealThrow);
        } else if (isPerson(mover) && !automation_.throws) {
            enter(Phase::AwaitingThrow);
        } else {
            commit(Toss{match_->nextThrow()}, true);
        }
    } else if (asksPersonToMove(match_->cursor())) {
        enter(Phase::AwaitingMove);
    } else if (const MoveList moves = match_->moves(); moves.size() == 1) {
        commit(moves[0], true);
    } else {
        think();
    }
}

void Controller::think() {
    const State& state = match_->state();
    // This seed comes from what everyone can see, so the worker learns nothing of throws to come.
    thinking_.start(
        [rules = match_->sharedRules(), position = state.position,
         thrown = state.pending.value_or(Throw{}), level = moverAt(match_->cursor()).player,
         mistakeSeed = hashOf(state.position) + state.throws](const CancelFlag& cancelled) {
            return chooseMove(*rules, position, thrown, level, mistakeSeed, &cancelled);
        },
        [this](Move move) { commit(move, true); });
    enter(Phase::Thinking);
}

void Controller::commit(const Action& action, bool automatic) {
    const int index = match_->cursor();
    match_->play(action);
    ticket_ = Ticket{static_cast<std::uint64_t>(ticket_) + 1};
    phase_ = Phase::Showing;
    emit committed();
    if (match_->state().isOver()) {
        emit decided();
    }
    emit changed();
    emit announced(announcementOf(*match_, index, ticket_, automatic));
}

void Controller::finishShowing(Ticket ticket) {
    if (phase_ != Phase::Showing || ticket != ticket_) {
        return;
    }
    if (match_->state().isOver()) {
        enter(Phase::Over);
        emit ended();
    } else {
        decision_.start();
        enter(Phase::Deciding);
    }
}

void Controller::throwDice() {
    if (phase_ == Phase::AwaitingThrow) {
        commit(Toss{match_->nextThrow()}, false);
    }
}

void Controller::enterThrow(Throw thrown) {
    if (phase_ == Phase::AwaitingRealThrow && match_->rules().dice().find(thrown) != nullptr) {
        commit(Toss{thrown, true}, false);
    }
}

void Controller::play(Move move) {
    if (phase_ == Phase::AwaitingMove && match_->moves().contains(move)) {
        commit(move, false);
    }
}

void Controller::forfeit() {
    if (phase_ == Phase::Held && isHeld(Hold::Challenge) && match_->state().pending) {
        commit(Forfeit{}, false);
    }
}

void Controller::perform(const Action& action, bool automatic) {
    if (phase_ == Phase::Held) {
        commit(action, automatic);
    }
}

const SeatSetup& Controller::moverAt(int index) const {
    return match_->setup().seats[match_->stateAt(index).position.mover()];
}

bool Controller::asksPersonToMove(int index) const {
    const State& state = match_->stateAt(index);
    if (!state.pending || !isPerson(moverAt(index))) {
        return false;
    }
    const MoveList moves = match_->rules().moves(state.position, *state.pending);
    return moves.size() > 1 || !(automation_.forcedMoves || moves.isOnlyPass());
}

std::optional<int> Controller::undoTarget() const {
    if (!match_ || phase_ == Phase::Browsing || match_->cursor() == 0) {
        return std::nullopt;
    }
    if (match_->state().resigned) {
        return match_->cursor() - 1;
    }
    const bool onlyComputers = !hasPerson(*match_);
    for (int index = match_->cursor() - 1; index >= 0; --index) {
        if (onlyComputers ? match_->stateAt(index).pending.has_value() : asksPersonToMove(index)) {
            return index;
        }
    }
    return std::nullopt;
}

void Controller::rewindTo(int cursor) {
    match_->seek(cursor);
    if (!hasPerson(*match_) && !moverAt(std::min(cursor, match_->length() - 1)).realThrows) {
        holds_.insert(Hold::Paused);  // Or the computers would play it again at once.
    }
    interrupt();
    emit committed();
}

void Controller::undo() {
    if (const std::optional<int> target = undoTarget()) {
        ++match_->undos;
        rewindTo(*target);
    }
}

bool Controller::canRedo() const {
    return match_ && phase_ != Phase::Browsing && match_->cursor() < match_->length();
}

void Controller::redo() {
    if (!canRedo()) {
        return;
    }
    const bool onlyComputers = !hasPerson(*match_);
    int target = match_->cursor() + 1;
    while (
        target < match_->length() &&
        !(onlyComputers ? match_->stateAt(target).pending.has_value() : asksPersonToMove(target))) {
        ++target;
    }
    rewindTo(target);
}

std::optional<int> Controller::lastRealThrow() const {
    for (int index = match_ && phase_ != Phase::Browsing ? match_->cursor() - 1 : -1; index >= 0;
         --index) {
        const Toss* const toss = std::get_if<Toss>(&match_->action(index));
        if (toss != nullptr && toss->real && moverAt(index).realThrows) {
            return index;
        }
    }
    return std::nullopt;
}

void Controller::correctThrow() {
    if (const std::optional<int> index = lastRealThrow()) {
        rewindTo(*index);
    }
}

std::optional<Seat> Controller::personInCharge() const {
    if (!match_ || match_->state().isOver() || !hasPerson(*match_) || phase_ == Phase::Browsing) {
        return std::nullopt;
    }
    const Position& position = shownState().position;
    Seat seat = position.mover();
    while (!isPerson(match_->setup().seats[seat])) {
        seat = position.seatAfter(seat);
    }
    return seat;
}

void Controller::resign(Seat seat) {
    if (personInCharge() && match_->rules().traits().seats == 2) {
        interrupt();
        decision_.stop();
        commit(Resignation{seat}, false);
    }
}

void Controller::setSeats(const std::vector<SeatSetup>& seats) {
    if (!match_ || seats == match_->setup().seats) {
        return;
    }
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        // The record does not say who made each move, so the seat's skill is no longer one
        // person's.
        if (isPerson(seats[seat]) != isPerson(match_->setup().seats[seat]) &&
            match_->state().throws > 1) {
            match_->advised = true;
        }
        match_->setSeat(seat, seats[seat]);
    }
    interrupt();
    emit committed();
}

void Controller::markAdvised() {
    if (match_ && !match_->state().isOver() && !std::exchange(match_->advised, true)) {
        emit committed();
    }
}

void Controller::setSecondsLeft(int seconds, bool isNews) {
    match_->secondsLeft = seconds;
    if (isNews) {
        emit committed();
    }
}

void Controller::startOver() {
    std::erase_if(holds_, [](Hold hold) { return hold != Hold::Paused && hold != Hold::Coach; });
    interrupt();
}

void Controller::playOut() {
    if (!match_ || match_->state().isOver() || phase_ == Phase::Browsing) {
        return;
    }
    while (!match_->state().isOver()) {
        const State& state = match_->state();
        if (state.pending) {
            match_->play(
                chooseMove(match_->rules(), state.position, *state.pending, Player::Greedy, 0));
        } else {
            match_->play(Toss{match_->nextThrow()});
        }
    }
    interrupt();
    emit committed();
    emit decided();
    emit ended();
}

void Controller::browse(int index) {
    if (!match_) {
        return;
    }
    browsed_ = std::clamp(index, 0, match_->cursor());
    if (browsed_ < match_->cursor() || phase_ == Phase::Browsing) {
        phase_ = browsed_ < match_->cursor() ? Phase::Browsing : Phase::Deciding;
        interrupt();
    }
}

void Controller::step(int throws) {
    if (!match_) {
        return;
    }
    const int direction = throws < 0 ? -1 : 1;
    int index = shown();
    for (int left = std::abs(throws); left > 0; --left) {
        do {
            index += direction;
        } while (index > 0 && index < match_->cursor() && match_->stateAt(index).pending);
    }
    browse(index);
}

}  // namespace vimanam
