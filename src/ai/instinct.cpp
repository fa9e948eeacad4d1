#include "ai/instinct.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vimanam {
namespace {

/// How much a move catches the eye. Each point makes it e times as likely to be chosen.
double temptation(const Rules& rules, Move move, const Events& events) {
    constexpr double capture = 2.2;
    constexpr double milestone = 1.5;
    constexpr double wholeRoute = 1;
    if (move.isPass()) {
        return 0;
    }
    const double progress =
        static_cast<double>(move.from().step()) / rules.board().routes.front().lastStep();
    return (happened(events, Event::Kind::Captured) ? capture : 0) +
           (move.from().isHome() || move.to().isOff() ? milestone : 0) + (wholeRoute * progress);
}

double logOdds(double chance) {
    constexpr double least = 1e-6;
    chance = std::clamp(chance, least, 1 - least);
    return std::log(chance / (1 - chance));
}

}  // namespace

Move instinctiveMove(const Rules& rules, const Evaluator& evaluator, const Position& position,
                     Throw thrown, double insight, Random& mistakes) {
    Move chosen;
    double highest = -std::numeric_limits<double>::infinity();
    Events events;
    for (const Move move : rules.moves(position, thrown)) {
        events.clear();
        const Position next = rules.after(position, thrown, move, &events);
        const float chance = judge(rules, evaluator, next)[position.mover()];
        if (next.isOver() && chance == 1) {
            return move;
        }
        // Gumbel noise: taking the highest is then a draw in proportion to e to each score.
        const double noise = -std::log(-std::log(std::max(mistakes.fraction(), 1e-12)));
        const double score = (insight * logOdds(chance)) + temptation(rules, move, events) + noise;
        if (score > highest) {
            chosen = move;
            highest = score;
        }
    }
    return chosen;
}

}  // namespace vimanam
