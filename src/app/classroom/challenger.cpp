#include "app/classroom/challenger.h"

#include <algorithm>
#include <utility>

#include "core/match.h"
#include "core/move.h"

namespace vimanam {
namespace {

/// Each team's moves are counted apart, so that the cards do not all fall to one of them.
int movesMadeByMover(const Match& match) {
    int made = 0;
    for (int index = 0; index < match.cursor(); ++index) {
        const Move* const move = std::get_if<Move>(&match.action(index));
        const bool counts = move != nullptr ? !move->isPass()
                                            : std::holds_alternative<Forfeit>(match.action(index));
        made += counts && match.stateAt(index).position.mover() == match.state().position.mover()
                    ? 1
                    : 0;
    }
    return made;
}

bool isCardDue(const Match& match) {
    const State& state = match.state();
    const int every = match.setup().floor ? std::max(1, match.setup().floor->movesPerCard) : 1;
    return state.pending && !match.moves().isOnlyPass() &&
           match.setup().seats[state.position.mover()].player == Player::Human &&
           (every == 1 || (movesMadeByMover(match) + 1) % every == 0);
}

}  // namespace

Challenger::Challenger(Controller& controller) : controller_(controller) {
    connect(&controller, &Controller::replaced, this, [this] { draws_.clear(); });
    connect(&controller, &Controller::changed, this, &Challenger::follow);
}

void Challenger::start(std::vector<Card> cards, std::uint64_t seed) {
    deck_ = Deck(std::move(cards), seed);
    std::erase_if(draws_, [](const auto& entry) { return !entry.second.done; });
    follow();
}

void Challenger::stop() {
    deck_.reset();
    follow();
}

const Card* Challenger::card() const {
    if (!deck_ || !controller_.hasGame() || !isCardDue(controller_.match())) {
        return nullptr;
    }
    const auto found = draws_.find(controller_.match().cursor());
    return found == draws_.end() || found->second.done ? nullptr : &found->second.card;
}

void Challenger::judge(bool done) {
    if (card() == nullptr) {
        return;
    }
    if (done) {
        draws_.at(controller_.match().cursor()).done = true;
        follow();
    } else {
        controller_.forfeit();
    }
}

void Challenger::swapCard() {
    if (card() != nullptr) {
        draws_.at(controller_.match().cursor()).card = deck_->deal();
        emit changed();
    }
}

void Challenger::follow() {
    if (deck_ && controller_.hasGame() && isCardDue(controller_.match())) {
        const Match& match = controller_.match();
        const auto found = draws_.find(match.cursor());
        if (found == draws_.end() || found->second.state != match.state()) {
            draws_[match.cursor()] = {match.state(), deck_->deal()};
        }
    }
    controller_.setHeld(Hold::Challenge, card() != nullptr);
    emit changed();
}

}  // namespace vimanam
