#include "ai/advice.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "ai/prospects.h"
#include "ai/search.h"

namespace vimanam {
namespace {

std::vector<Advice> adviseWithin(int nodes, const Rules& rules, const Position& position,
                                 Throw thrown, const CancelFlag* cancel) {
    const bool canWin = !rules.isShutOut(position, position.mover());
    std::vector<Advice> advice;
    for (const auto& [move, chances] :
         rankMoves(rules, *evaluatorFor(rules), position, thrown, nodes, cancel)) {
        advice.push_back({move, canWin ? chances[position.mover()] : 0.0});
    }
    return advice;
}

}  // namespace

std::vector<Advice> advise(const Rules& rules, const Position& position, Throw thrown,
                           const CancelFlag* cancel) {
    return adviseWithin(15'000, rules, position, thrown, cancel);
}

std::vector<Advice> adviseQuickly(const Rules& rules, const Position& position, Throw thrown) {
    return adviseWithin(2'000, rules, position, thrown, nullptr);
}

double lossOf(const std::vector<Advice>& ranking, Move move) {
    const auto found = std::ranges::find(ranking, move, &Advice::move);
    assert(found != ranking.end());
    return ranking.front().winChance - found->winChance;
}

bool isRealChoice(const Rules& rules, const Situation& situation) {
    const MoveList moves = rules.moves(situation.position, situation.thrown);
    for (int index = 1; index < moves.size(); ++index) {
        if (!repeatsEarlierMove(moves, index)) {
            return true;
        }
    }
    return false;
}

double winChanceAfter(const Rules& rules, const Position& position, Throw thrown, Move move) {
    constexpr int nodes = 1'500;
    return chancesFrom(rules, *evaluatorFor(rules), rules.after(position, thrown, move),
                       nodes)[position.mover()];
}

std::vector<double> chancesNow(const Rules& rules, const State& state) {
    return chancesToShow(rules, *evaluatorFor(rules), state);
}

std::vector<double> chancesToShow(const Rules& rules, const Evaluator& evaluator,
                                  const State& state) {
    // Few, since the window waits for the answer.
    constexpr int nodes = 1'200;
    const Position& position = state.position;
    const Position next =
        state.pending ? rules.after(position, *state.pending,
                                    bestAtAGlance(rules, evaluator, position, *state.pending).move)
                      : position;
    const Chances found = chancesFrom(rules, evaluator, next, nodes);
    std::vector<double> chances(found.begin(), found.begin() + position.seats());
    bool anyShutOut = false;
    for (Seat seat = 0; seat < position.seats() && !position.isOver(); ++seat) {
        if (rules.isShutOut(position, seat)) {
            chances[seat] = 0;
            anyShutOut = true;
        }
    }
    if (anyShutOut) {
        const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
        for (double& chance : chances) {
            chance = total > 0 ? chance / total : 0;
        }
    }
    return chances;
}

}  // namespace vimanam
