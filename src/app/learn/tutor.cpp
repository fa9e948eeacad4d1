#include "app/learn/tutor.h"

#include <utility>

namespace vimanam {

Tutor::Tutor() {
    controller_.setHeld(Hold::Scripted, true);
    connect(&controller_, &Controller::changed, this, &Tutor::proceed);
}

void Tutor::begin(Lesson lesson) {
    lesson_ = std::move(lesson);
    jumpTo(0, 0);
}

void Tutor::stop() {
    controller_.close();
}

void Tutor::jumpTo(int chapter, int step) {
    chapter_ = chapter;
    step_ = step;
    done_ = false;
    Match match = lesson_[chapter].script;
    match.seek(this->step().action);
    controller_.begin(std::move(match));
}

bool Tutor::isWaiting() const {
    return controller_.hasGame() && !done_ && step().kind != LessonStep::Kind::Watch;
}

std::optional<Move> Tutor::wantedMove() const {
    if (!isWaiting() ||
        (step().kind != LessonStep::Kind::Move && step().kind != LessonStep::Kind::Choose)) {
        return std::nullopt;
    }
    const Move* const move = std::get_if<Move>(&lesson_[chapter_].script.action(step().action));
    return move != nullptr ? std::optional(*move) : std::nullopt;
}

bool Tutor::isAtEnd() const {
    return chapter_ + 1 == std::ssize(lesson_) && step_ + 1 == std::ssize(lesson_.back().steps);
}

GameChoice Tutor::firstGame() const {
    GameChoice choice{Setup(lesson_.front().script.setup().rules)};
    choice.setup.seats[1].player = Player::Beginner;
    return choice;
}

void Tutor::advance() {
    if (!isWaiting() || isAtEnd()) {
        return;
    }
    if (step_ + 1 == std::ssize(lesson_[chapter_].steps)) {
        jumpTo(chapter_ + 1, 0);
    } else {
        done_ = true;
        proceed();
    }
}

void Tutor::back() {
    int chapter = chapter_;
    int step = step_ + (done_ ? 1 : 0);
    while (chapter > 0 || step > 0) {
        if (step == 0) {
            step = static_cast<int>(lesson_[--chapter].steps.size());
        }
        if (lesson_[chapter].steps[--step].kind != LessonStep::Kind::Watch) {
            jumpTo(chapter, step);
            return;
        }
    }
}

void Tutor::proceed() {
    if (!controller_.hasGame()) {
        return;
    }
    const Chapter& chapter = lesson_[chapter_];
    const int cursor = controller_.match().cursor();
    const bool atRest = controller_.phase() == Phase::Held || controller_.phase() == Phase::Over;
    while (atRest && !isWaiting() && chapter.steps[step_ + 1].action == cursor) {
        ++step_;
        done_ = false;
    }
    if (atRest && !isWaiting()) {
        const bool learnerActs =
            done_ && step().action == cursor && step().kind != LessonStep::Kind::Say;
        controller_.perform(chapter.script.action(cursor), !learnerActs);
    } else {
        emit changed();
    }
}

}  // namespace vimanam
