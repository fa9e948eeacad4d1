#include "ai/advice.h"

#include <numeric>

#include "ai/prospects.h"
#include "ai/search.h"
#include "probability/risk.h"

namespace vimanam {

std::vector<Advice> advise(const Rules& rules, const Position& position, Throw thrown,
                           const CancelFlag* cancel) {
    constexpr int nodes = 15'000;
    std::vector<Advice> advice;
    for (const auto& [move, chances] :
         rankMoves(rules, *evaluatorFor(rules), position, thrown, nodes, cancel)) {
        advice.push_back(
            {move, chances[position.mover()], reasonsFor(rules, position, thrown, move),
             riskOfMove(rules, position, thrown, move, Horizon::NextThrow).chance.value()});
    }
    return advice;
}

double winChanceAfter(const Rules& rules, const Position& position, Throw thrown, Move move) {
    constexpr int nodes = 1'500;
    return chancesAfter(rules, *evaluatorFor(rules), position, thrown, move,
                        nodes)[position.mover()];
}

std::vector<double> chancesNow(const Rules& rules, const State& state) {
    const Position& position = state.position;
    const auto evaluator = evaluatorFor(rules);
    const Chances glance = state.pending
                               ? bestAtAGlance(rules, *evaluator, position, *state.pending).chances
                               : judge(rules, *evaluator, position);
    std::vector<double> chances(glance.begin(), glance.begin() + position.seats());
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
