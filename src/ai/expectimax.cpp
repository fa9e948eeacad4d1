#include "ai/expectimax.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ai/prospects.h"

namespace vimanam {
namespace {

constexpr int largestTable = 1 << 18;

// For Replies::Checked, tuned against the solution for three coins.
constexpr int leastCheckedDepth = 12;
constexpr int checkShorterBy = 8;
constexpr float closeMargin = 0.03F;

}  // namespace

Expectimax::Expectimax(const Rules& rules, const Evaluator& evaluator, int nodes,
                       const CancelFlag* cancel, Replies replies)
    : rules_(rules),
      evaluator_(evaluator),
      cancel_(cancel),
      replies_(replies),
      nodesLeft_(nodes),
      table_(std::bit_ceil(static_cast<std::size_t>(std::clamp(nodes, 1, largestTable)))) {
    for (const Outcome& outcome : rules.dice().outcomes()) {
        costs_.push_back(
            std::max(1, static_cast<int>(std::lround(-2 * std::log2(outcome.chance)))));
    }
}

Chances Expectimax::value(const Position& position, int depth) {
    if (position.isOver()) {
        --nodesLeft_;
        return resultOf(rules_.standings(position));
    }
    depth = std::max(depth, 0);
    const std::uint64_t key = hashOf(position);
    Entry& entry = table_[(key >> 32U) & (table_.size() - 1)];
    if (entry.key == key && entry.depth >= depth) {
        return entry.chances;
    }
    --nodesLeft_;
    const Chances chances =
        depth == 0 ? evaluator_.evaluate(position) : expectation(position, depth);
    entry = {key, chances, depth};
    return chances;
}

Chances Expectimax::expectation(const Position& position, int depth) {
    Chances sum{};
    const std::span<const Outcome> outcomes = rules_.dice().outcomes();
    for (std::size_t index = 0; index < outcomes.size() && !isStopped(); ++index) {
        const Chances best = bestReply(position, outcomes[index].thrown, depth - costs_[index]);
        for (Seat seat = 0; seat < maxSeats; ++seat) {
            sum[seat] += static_cast<float>(outcomes[index].chance) * best[seat];
        }
    }
    return sum;
}

Chances Expectimax::bestReply(const Position& position, Throw thrown, int depth) {
    const MoveList moves = rules_.moves(position, thrown);
    Position best = rules_.after(position, thrown, moves[0]);
    if (moves.size() == 1) {
        return value(best, depth);
    }
    Chances bestChances = value(best, 0);
    for (int index = 1; index < moves.size(); ++index) {
        if (repeatsEarlierMove(moves, index)) {
            continue;
        }
        const Position next = rules_.after(position, thrown, moves[index]);
        const Chances chances = value(next, 0);
        if (chances[position.mover()] > bestChances[position.mover()]) {
            best = next;
            bestChances = chances;
        }
    }
    if (replies_ == Replies::Checked && depth >= leastCheckedDepth) {
        const float chance = bestChances[position.mover()];
        best = checkedReply(position, thrown, best, chance - (closeMargin * spreadOf(chance)),
                            depth - checkShorterBy);
    }
    return depth > 0 ? value(best, depth) : bestChances;
}

Position Expectimax::checkedReply(const Position& position, Throw thrown, const Position& favourite,
                                  float least, int depth) {
    const Seat mover = position.mover();
    const MoveList moves = rules_.moves(position, thrown);
    Position best = favourite;
    for (int index = 0; index < moves.size() && !isStopped(); ++index) {
        const Position next = rules_.after(position, thrown, moves[index]);
        if (repeatsEarlierMove(moves, index) || next == favourite ||
            value(next, 0)[mover] < least) {
            continue;
        }
        const float toBeat = value(best, depth)[mover];
        best = value(next, depth)[mover] > toBeat ? next : best;
    }
    return best;
}

}  // namespace vimanam
