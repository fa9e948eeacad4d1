#include "app/play/advisor.h"

#include <algorithm>

namespace vimanam {
namespace {

auto ranking(const Match& match, const State& state) {
    return [rules = match.sharedRules(), position = state.position,
            thrown = state.pending.value_or(Throw{})](const CancelFlag& cancelled) {
        return advise(*rules, position, thrown, &cancelled);
    };
}

}  // namespace

Advisor::Advisor(Controller& controller) : controller_(controller) {
    connect(&controller, &Controller::replaced, this, [this] { discussed_.reset(); });
    connect(&controller, &Controller::interrupted, this, &Advisor::forget);
    connect(&controller, &Controller::announced, this, &Advisor::consider);
}

void Advisor::forget() {
    job_.cancel();
    controller_.setHeld(Hold::Coach, false);
    if (!hint_.empty() || objection_) {
        hint_.clear();
        objection_.reset();
        emit changed();
    }
}

void Advisor::askForHint() {
    if (!controller_.hasGame() || !controller_.match().state().pending || objection_ ||
        (controller_.phase() != Phase::AwaitingMove && controller_.phase() != Phase::Deciding)) {
        return;
    }
    controller_.markAdvised();
    job_.start(ranking(controller_.match(), controller_.match().state()),
               [this](std::vector<Advice> advice) {
                   hint_ = std::move(advice);
                   emit changed();
               });
}

void Advisor::consider(const Announcement& announcement) {
    const bool wasHinted = !hint_.empty();
    forget();
    const Move* const move = std::get_if<Move>(&announcement.action);
    const int action = controller_.match().cursor() - 1;
    if (move == nullptr || announcement.automatic || announcement.after.isOver() || wasHinted ||
        discussed_ == action || !coached_.contains(announcement.before.position.mover())) {
        return;
    }
    controller_.markAdvised();
    controller_.setHeld(Hold::Coach, true);
    job_.start(ranking(controller_.match(), announcement.before),
               [this, action, played = *move](const std::vector<Advice>& advice) {
                   judge(action, played, advice);
               });
}

void Advisor::judge(int action, Move played, const std::vector<Advice>& ranking) {
    const auto found = std::find_if(ranking.begin(), ranking.end(),
                                    [played](const Advice& each) { return each.move == played; });
    if (found == ranking.end() || ranking.front().winChance - found->winChance < mistakeThreshold) {
        forget();
        return;
    }
    discussed_ = action;
    objection_ = {action, *found, ranking.front()};
    emit changed();
}

void Advisor::thinkAgain() {
    if (objection_) {
        controller_.undo();
    }
}

void Advisor::showBetterMove() {
    if (objection_) {
        controller_.undo();
        askForHint();
    }
}

void Advisor::playOn() {
    if (objection_) {
        forget();
    }
}

}  // namespace vimanam
