#include "ai/review.h"

#include <algorithm>

#include "ai/prospects.h"

namespace vimanam {
namespace {

std::vector<double> chancesAt(const Match& match, int index) {
    const State& state = match.stateAt(index);
    if (!state.isOver()) {
        return chancesNow(match.rules(), state);
    }
    const Chances result = resultOf(match.standingsAt(index));
    return {result.begin(), result.begin() + state.position.seats()};
}

void weighMove(const Match& match, int index, Throw thrown, Review& result) {
    const Position& position = match.stateAt(index).position;
    if (match.rules().moves(position, thrown).size() == 1) {
        return;
    }
    const Move played = std::get<Move>(match.action(index));
    const std::vector<Advice> advice = advise(match.rules(), position, thrown);
    const double loss = lossOf(advice, played);
    SeatReview& seat = result.seats[position.mover()];
    ++seat.choices;
    seat.lost += loss;
    if (loss >= mistakeThreshold) {
        ++seat.mistakes;
        result.mistakes.push_back({index, position.mover(), played, advice.front(), loss});
    }
}

}  // namespace

std::optional<Review> review(const Match& match,
                             const std::function<bool(int done, int total)>& progress) {
    const Rules& rules = match.rules();
    Review result;
    result.seats.resize(rules.traits().seats);
    result.chances.push_back(chancesAt(match, 0));
    for (int index = 0; index < match.length(); ++index) {
        const State& before = match.stateAt(index);
        const Action& action = match.action(index);
        if (const auto* const toss = std::get_if<Toss>(&action)) {
            const Seat mover = before.position.mover();
            result.seats[mover].luck +=
                prospectsOf(rules, *evaluatorFor(rules), before.position, toss->thrown).luck(mover);
        } else if (std::holds_alternative<Move>(action) && before.pending) {
            weighMove(match, index, *before.pending, result);
        }
        result.chances.push_back(chancesAt(match, index + 1));
        if (progress && !progress(index + 1, match.length())) {
            return std::nullopt;
        }
    }
    std::stable_sort(
        result.mistakes.begin(), result.mistakes.end(),
        [](const Mistake& one, const Mistake& other) { return one.loss > other.loss; });
    return result;
}

}  // namespace vimanam
