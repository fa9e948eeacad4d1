#include "ai/search.h"

#include <algorithm>
#include <span>

namespace vimanam {
namespace {

constexpr int depthStep = 4;
constexpr int deepest = 65;
/// The least that a step of depth is expected to multiply the cost by.
constexpr int growth = 3;

int scaledBudget(const Traits& traits, int nodes) {
    constexpr int usualSize = 2 * 2 * 6;
    const int size = traits.seats * traits.seats * traits.piecesPerSeat;
    return size <= usualSize ? nodes : nodes / size * usualSize;
}

/// Searches some positions equally far, and a step further each time.
class Deepening {
public:
    Deepening(const Rules& rules, const Evaluator& evaluator, Effort effort,
              const CancelFlag* cancel)
        : search_(rules, evaluator, scaledBudget(rules.traits(), effort.nodes), cancel,
                  effort.replies) {}

    [[nodiscard]] int depth() const { return depth_; }

    /// The chances of each, or none if the budget does not reach or the search is cancelled.
    [[nodiscard]] std::vector<Chances> next(std::span<const Position> positions) {
        const int count = static_cast<int>(positions.size());
        const int before = search_.nodesLeft();
        if (depth_ >= deepest || before <= growth * costOfOne_ * count) {
            return {};
        }
        depth_ = depth_ == 0 ? 1 : depth_ + depthStep;
        std::vector<Chances> found;
        for (const Position& position : positions) {
            found.push_back(search_.value(position, depth_));
        }
        costOfOne_ = (before - search_.nodesLeft()) / count;
        return search_.isStopped() ? std::vector<Chances>() : found;
    }

private:
    Expectimax search_;
    int depth_ = 0;
    int costOfOne_ = 0;
};

/// The moves for one throw, kept in order of worth while the search deepens.
class Ranking {
public:
    Ranking(const Rules& rules, const Evaluator& evaluator, const Position& position, Throw thrown,
            Effort effort, const CancelFlag* cancel)
        : rules_(rules),
          position_(position),
          thrown_(thrown),
          search_(rules, evaluator, effort, cancel) {
        const MoveList moves = rules.moves(position, thrown);
        for (int index = 0; index < moves.size(); ++index) {
            if (!repeatsEarlierMove(moves, index)) {
                const Position next = rules.after(position, thrown, moves[index]);
                moves_.push_back({moves[index], judge(rules, evaluator, next)});
            }
        }
        sort();
    }

    /// Only the first of the moves that do the same.
    [[nodiscard]] const std::vector<RankedMove>& moves() const { return moves_; }

    /// Changes nothing, and returns false, if the budget does not reach or the search is cancelled.
    bool deepen() {
        std::vector<Position> positions(moves_.size());
        std::ranges::transform(moves_, positions.begin(), [this](const RankedMove& each) {
            return rules_.after(position_, thrown_, each.move);
        });
        const std::vector<Chances> found = search_.next(positions);
        for (std::size_t index = 0; index < found.size(); ++index) {
            moves_[index].chances = found[index];
        }
        sort();
        return !found.empty();
    }

    /// Drops the moves that a deeper search is unlikely to bring to the top. The evaluation errs
    /// most in an even game, and less the deeper it has been searched.
    void narrow(float widestMargin) {
        const float best = moves_.front().chances[position_.mover()];
        const float margin =
            widestMargin * spreadOf(best) / (1 + (static_cast<float>(search_.depth()) / 3));
        std::erase_if(moves_, [&](const RankedMove& each) {
            return each.chances[position_.mover()] < best - margin;
        });
    }

private:
    void sort() {
        std::stable_sort(
            moves_.begin(), moves_.end(),
            [mover = position_.mover()](const RankedMove& one, const RankedMove& other) {
                return one.chances[mover] > other.chances[mover];
            });
    }

    const Rules& rules_;
    Position position_;
    Throw thrown_;
    Deepening search_;
    std::vector<RankedMove> moves_;
};

}  // namespace

std::vector<RankedMove> rankMoves(const Rules& rules, const Evaluator& evaluator,
                                  const Position& position, Throw thrown, int nodes,
                                  const CancelFlag* cancel) {
    const MoveList moves = rules.moves(position, thrown);
    Ranking ranking(rules, evaluator, position, thrown, {.nodes = nodes}, cancel);
    while (ranking.deepen()) {
    }
    std::vector<RankedMove> ranked;
    for (const RankedMove& each : ranking.moves()) {
        for (const Move move : moves) {
            if (doTheSame(move, each.move)) {
                ranked.push_back({move, each.chances});
            }
        }
    }
    return ranked;
}

Chances chancesFrom(const Rules& rules, const Evaluator& evaluator, const Position& position,
                    int nodes) {
    Deepening search(rules, evaluator, {.nodes = nodes}, nullptr);
    Chances chances = judge(rules, evaluator, position);
    while (true) {
        const std::vector<Chances> deeper = search.next({&position, 1});
        if (deeper.empty()) {
            return chances;
        }
        chances = deeper.front();
    }
}

Move searchForBest(const Rules& rules, const Evaluator& evaluator, const Position& position,
                   Throw thrown, Effort effort, const CancelFlag* cancel) {
    Ranking ranking(rules, evaluator, position, thrown, effort, cancel);
    ranking.narrow(effort.margin);
    while (ranking.moves().size() > 1 && ranking.deepen()) {
        ranking.narrow(effort.margin);
    }
    return ranking.moves().front().move;
}

}  // namespace vimanam
