#include "train/measures.h"

#include "ai/prospects.h"

namespace vimanam::train {

Chances OneThrowAhead::evaluate(const Position& position) const {
    return prospectsOf(rules_, evaluator_, position, Throw{}).average;
}

EngineCheck checkThroughEngine(const Rules& rules, const Evaluator& solution, std::int64_t games,
                               std::uint64_t seed) {
    const Series series(rules, solution, {Player::Random, Player::Random}, seed);
    EngineCheck check;
    for (std::int64_t game = 0; game < games; ++game) {
        series.play(game, [&](const Position& position, Throw thrown, Move& move) {
            const Prospects prospects = prospectsOf(rules, solution, position, thrown);
            ++check.positions;
            check.residual = std::max<double>(
                check.residual, std::abs(prospects.average[0] - solution.evaluate(position)[0]));
            move = game % 2 == 0 ? prospects.best.move : move;
        });
    }
    return check;
}

Duel duel(const Series& series, const Evaluator& judgeOfLuck, std::int64_t games) {
    const Rules& rules = series.rules();
    Duel result;
    for (std::int64_t game = 0; game < games; ++game) {
        const Seat seat = series.seatOf(game, 0);
        double luck = 0;
        const Position end = series.play(game, [&](const Position& position, Throw thrown, Move) {
            luck += prospectsOf(rules, judgeOfLuck, position, thrown).luck(seat);
        });
        const double won = resultOf(rules.standings(end))[seat];
        result.wins.add(won);
        result.winsWithoutLuck.add(won - luck);
    }
    return result;
}

Grade grade(const Rules& rules, const Evaluator& evaluator, Player player,
            const Evaluator& solution, std::int64_t games, std::uint64_t seed) {
    // The second player's moves are all replaced by perfect ones.
    const Series series(rules, evaluator, {player, Player::Random}, seed);
    constexpr double rounding = 1e-5;
    Grade result;
    for (std::int64_t game = 0; game < games; ++game) {
        const Seat seat = series.seatOf(game, 0);
        double lost = 0;
        series.play(game, [&](const Position& position, Throw thrown, Move& move) {
            const RankedMove best = bestAtAGlance(rules, solution, position, thrown);
            if (position.mover() != seat) {
                move = best.move;
            } else if (rules.moves(position, thrown).size() > 1) {
                const double loss =
                    best.chances[seat] -
                    judge(rules, solution, rules.after(position, thrown, move))[seat];
                lost += loss;
                result.perfectChoices.add(loss < rounding ? 1 : 0);
            }
        });
        result.loss.add(lost);
    }
    return result;
}

}  // namespace vimanam::train
