#include "ai/computer.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "ai/greedy.h"
#include "ai/instinct.h"
#include "ai/prospects.h"
#include "ai/search.h"

namespace vimanam {
namespace {

// Tuned to the ladder in docs/computer.md.
constexpr double beginnerInsight = 0;
constexpr double casualInsight = 4.5;
constexpr double strongInsightWhenLosing = 38;
constexpr double strongInsightWhenWinning = casualInsight;
constexpr Effort expertEffort{.nodes = 3'100, .margin = 0.16F};
constexpr Effort masterEffort{.nodes = 200'000, .margin = 0.24F, .replies = Replies::Checked};

/// `strong` takes care when behind and eases off when ahead. No even degree of care keeps it within
/// reach of both `casual` and `expert`.
double strongInsight(const Evaluator& evaluator, const Position& position) {
    const double own = evaluator.evaluate(position)[position.mover()];
    const double typicalOther = (1 - own) / (position.seats() - 1);
    return std::lerp(strongInsightWhenLosing, strongInsightWhenWinning, own / (own + typicalOther));
}

Move searchedMove(const Rules& rules, const Evaluator& evaluator, const Position& position,
                  Throw thrown, Effort effort, const CancelFlag* cancel) {
    // A few pieces leave fewer moves to search and are quicker to judge, so more fits in the time.
    const int pieces = rules.traits().piecesPerSeat;
    const double room = pieces <= 3 ? 6.0 / std::max(pieces, 2) : 1;
    // Little can be lost in a game that is nearly decided.
    const double chance =
        bestAtAGlance(rules, evaluator, position, thrown).chances[position.mover()];
    const double stake = std::sqrt(std::max(4 * chance * (1 - chance), 0.01));
    effort.nodes = static_cast<int>(effort.nodes * room * stake);
    return searchForBest(rules, evaluator, position, thrown, effort, cancel);
}

}  // namespace

Move chooseMove(const Rules& rules, const Evaluator* evaluator, const Position& position,
                Throw thrown, Player player, std::uint64_t mistakeSeed, const CancelFlag* cancel) {
    assert(evaluator != nullptr || !needsEvaluator(player));
    const MoveList moves = rules.moves(position, thrown);
    if (moves.size() == 1) {
        return moves[0];
    }
    Random random(mistakeSeed);
    switch (player) {
    case Player::Random:
        return moves[random.below(moves.size())];
    case Player::Greedy:
        return greedyMove(rules, position, thrown);
    case Player::Beginner:
        return instinctiveMove(rules, *evaluator, position, thrown, beginnerInsight, random);
    case Player::Casual:
        return instinctiveMove(rules, *evaluator, position, thrown, casualInsight, random);
    case Player::Strong:
        return instinctiveMove(rules, *evaluator, position, thrown,
                               strongInsight(*evaluator, position), random);
    case Player::Human:
    case Player::Expert:
        return searchedMove(rules, *evaluator, position, thrown, expertEffort, cancel);
    case Player::Master:
        break;
    }
    return searchedMove(rules, *evaluator, position, thrown, masterEffort, cancel);
}

Move chooseMove(const Rules& rules, const Position& position, Throw thrown, Player player,
                std::uint64_t mistakeSeed, const CancelFlag* cancel) {
    const auto evaluator = needsEvaluator(player) ? evaluatorFor(rules) : nullptr;
    return chooseMove(rules, evaluator.get(), position, thrown, player, mistakeSeed, cancel);
}

}  // namespace vimanam
