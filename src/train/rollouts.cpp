#include "train/rollouts.h"

#include <algorithm>

#include "ai/advice.h"
#include "ai/greedy.h"
#include "ai/search.h"
#include "train/trials.h"

namespace vimanam::train {
namespace {

constexpr int screeningNodes = 15'000;
constexpr std::size_t mostCandidates = 3;

/// Plays on from one choice.
class Trials {
public:
    Trials(const Series& series, const Evaluator& evaluator, const Situation& at,
           const RolloutPlan& plan)
        : rules_(series.rules()),
          evaluator_(evaluator),
          at_(at),
          plan_(plan),
          othersAreGreedy_(series.players().back() == Player::Greedy) {}

    /// The mover's mean chance.
    [[nodiscard]] Halves after(Move move) const {
        return trialsAfter(
            rules_, at_, move, plan_.trials,
            [this](const Position& position, Random throws) { return playOn(position, throws); });
    }

private:
    /// The chance at the end, less the luck of the throws on the way.
    [[nodiscard]] double playOn(Position position, Random throws) const {
        const Seat seat = at_.position.mover();
        double luck = 0;
        for (int count = 0; count < plan_.throws && !position.isOver(); ++count) {
            const Throw thrown = rules_.dice().fromBits(throws.next());
            const Position before = position;
            for (const Outcome& outcome : rules_.dice().outcomes()) {
                const RankedMove played = moveFor(before, outcome.thrown);
                luck -= outcome.chance * played.chances[seat];
                if (outcome.thrown == thrown) {
                    luck += played.chances[seat];
                    position = rules_.after(before, thrown, played.move);
                }
            }
        }
        return judge(rules_, evaluator_, position)[seat] - luck;
    }

    [[nodiscard]] RankedMove moveFor(const Position& position, Throw thrown) const {
        if (!othersAreGreedy_ || position.mover() == at_.position.mover()) {
            return bestAtAGlance(rules_, evaluator_, position, thrown);
        }
        const Move move = greedyMove(rules_, position, thrown);
        return {move, judge(rules_, evaluator_, rules_.after(position, thrown, move))};
    }

    const Rules& rules_;
    const Evaluator& evaluator_;
    Situation at_;
    RolloutPlan plan_;
    bool othersAreGreedy_;
};

/// The move that was played, and then the best of those that a short search finds close to it.
std::vector<Move> closeMoves(const Rules& rules, const Evaluator& evaluator, const Situation& at,
                             Move played) {
    const Seat mover = at.position.mover();
    const std::vector<RankedMove> ranked =
        rankMoves(rules, evaluator, at.position, at.thrown, screeningNodes);
    const double least =
        std::ranges::find(ranked, played, &RankedMove::move)->chances[mover] - closeThreshold;
    std::vector<Move> moves{played};
    for (const auto& [move, chances] : ranked) {
        const bool known =
            std::ranges::any_of(moves, [one = move](Move other) { return doTheSame(one, other); });
        if (!known && chances[mover] >= least && moves.size() < mostCandidates) {
            moves.push_back(move);
        }
    }
    return moves;
}

/// As in RolloutLoss, for the first of the moves.
std::pair<double, double> boundsOnLoss(const Trials& trials, const std::vector<Move>& moves) {
    std::vector<Halves> means(moves.size());
    std::ranges::transform(moves, means.begin(),
                           [&trials](Move move) { return trials.after(move); });
    double atLeast = 0;
    for (const int half : {0, 1}) {
        const auto chosen =
            std::ranges::max(means, {}, [half](const auto& mean) { return mean[half]; });
        atLeast += (chosen[1 - half] - means.front()[1 - half]) / 2;
    }
    return {atLeast, overAll(std::ranges::max(means, {}, overAll)) - overAll(means.front())};
}

}  // namespace

RolloutLoss lossByRollouts(const Series& series, const Evaluator& evaluator, Player player,
                           const RolloutPlan& plan) {
    const Rules& rules = series.rules();
    RolloutLoss loss;
    for (std::int64_t game = 0; game < plan.games; ++game) {
        std::vector<Situation> choices;
        series.play(game, [&](const Position& position, Throw thrown, Move) {
            if (position.mover() == series.seatOf(game, 0) &&
                isRealChoice(rules, {position, thrown})) {
                choices.push_back({position, thrown});
            }
        });
        Random draws(~series.seedOf(game));
        const double weight = static_cast<double>(choices.size()) / plan.choicesInAGame;
        double atLeast = 0;
        double atMost = 0;
        for (int drawn = 0; drawn < plan.choicesInAGame && !choices.empty(); ++drawn) {
            const Situation& at = choices[draws.below(static_cast<int>(choices.size()))];
            const Move played =
                chooseMove(rules, &evaluator, at.position, at.thrown, player, draws.next());
            ++loss.choices;
            if (const std::vector<Move> moves = closeMoves(rules, evaluator, at, played);
                moves.size() > 1) {
                const auto [low, high] = boundsOnLoss(Trials(series, evaluator, at, plan), moves);
                atLeast += weight * low;
                atMost += weight * high;
                ++loss.closeChoices;
            }
        }
        loss.atLeast.add(atLeast);
        loss.atMost.add(atMost);
    }
    return loss;
}

}  // namespace vimanam::train
