#include "ai/prospects.h"

#include <algorithm>

namespace vimanam {

bool repeatsEarlierMove(const MoveList& moves, int index) {
    return std::any_of(moves.begin(), moves.begin() + index,
                       [move = moves[index]](Move earlier) { return doTheSame(earlier, move); });
}

RankedMove bestAtAGlance(const Rules& rules, const Evaluator& evaluator, const Position& position,
                         Throw thrown) {
    const MoveList moves = rules.moves(position, thrown);
    RankedMove best;
    for (int index = 0; index < moves.size(); ++index) {
        if (repeatsEarlierMove(moves, index)) {
            continue;
        }
        const Chances chances =
            judge(rules, evaluator, rules.after(position, thrown, moves[index]));
        if (index == 0 || chances[position.mover()] > best.chances[position.mover()]) {
            best = {moves[index], chances};
        }
    }
    return best;
}

Prospects prospectsOf(const Rules& rules, const Evaluator& evaluator, const Position& position,
                      Throw thrown) {
    Prospects prospects;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        const RankedMove best = bestAtAGlance(rules, evaluator, position, outcome.thrown);
        for (Seat seat = 0; seat < maxSeats; ++seat) {
            prospects.average[seat] += static_cast<float>(outcome.chance) * best.chances[seat];
        }
        if (outcome.thrown == thrown) {
            prospects.best = best;
        }
    }
    return prospects;
}

}  // namespace vimanam
