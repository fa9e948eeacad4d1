#include "train/measures.h"

#include <algorithm>
#include <cmath>

#include "ai/advice.h"
#include "ai/prospects.h"
#include "games/catalogue.h"

namespace vimanam::train {
namespace {

constexpr double threePoints = 0.03;

}  // namespace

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

Duel duel(const Series& series, const Evaluator& judgeOfLuck, std::int64_t games,
          const Rival& rival) {
    const Rules& rules = series.rules();
    Duel result;
    for (std::int64_t game = 0; game < games; ++game) {
        const Seat seat = series.seatOf(game, 0);
        double luck = 0;
        const Position end =
            series.play(game, [&](const Position& position, Throw thrown, Move& move) {
                if (rival && position.mover() != seat) {
                    move = rival(position, thrown);
                }
                luck += prospectsOf(rules, judgeOfLuck, position, thrown).luck(seat);
            });
        const double won = resultOf(rules.standings(end))[seat];
        result.wins.add(won);
        result.winsWithoutLuck.add(won - luck);
    }
    return result;
}

Accuracy accuracyOf(const Rules& rules, const Evaluator& evaluator, const Evaluator& solution,
                    std::int64_t games, std::uint64_t seed) {
    const Series series(rules, evaluator, {Player::Random, Player::Random}, seed);
    Accuracy result;
    for (std::int64_t game = 0; game < games; ++game) {
        std::array<double, 3> lost{};
        series.play(game, [&](const Position& position, Throw thrown, Move& move) {
            const double error = evaluator.evaluate(position)[0] - solution.evaluate(position)[0];
            result.squareError.add(error * error);
            result.withinThreePoints.add(std::abs(error) <= threePoints ? 1 : 0);
            const RankedMove best = bestAtAGlance(rules, solution, position, thrown);
            const Move liked = bestAtAGlance(rules, evaluator, position, thrown).move;
            if (liked != best.move) {
                const Chances chances =
                    judge(rules, solution, rules.after(position, thrown, liked));
                const int gates =
                    (position.isGateOpen(0) ? 1 : 0) + (position.isGateOpen(1) ? 1 : 0);
                lost[gates] += (best.chances[position.mover()] - chances[position.mover()]) / 2;
            }
            move = best.move;
        });
        for (std::size_t gates = 0; gates < lost.size(); ++gates) {
            result.lossByGates[gates].add(lost[gates]);
        }
        result.loss.add(lost[0] + lost[1] + lost[2]);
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
            const double error = std::abs(chancesToShow(rules, evaluator, {position})[0] -
                                          solution.evaluate(position)[0]);
            result.shownWell.add(error <= threePoints ? 1 : 0);
            result.worstShown = std::max(result.worstShown, error);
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

RuleSet quicklySolvedRules(Random& random) {
    RuleSet rules(catalogue(), "classic");
    while (rules.value("coins") != 2 && (rules.value("coins") != 3 || rules.value("board") != 3)) {
        for (const HouseRule& rule : rules.game().houseRules) {
            rules.setAndFit(rule.name,
                            rule.text(rule.lowest + random.below(rule.highest - rule.lowest + 1)));
        }
    }
    return rules;
}

}  // namespace vimanam::train
