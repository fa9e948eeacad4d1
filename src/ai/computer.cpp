#include "ai/computer.h"

#include <cassert>

#include "ai/greedy.h"
#include "ai/instinct.h"
#include "ai/search.h"

namespace vimanam {
namespace {

// Tuned to the ladder in docs/computer.md.
constexpr double beginnerInsight = 0;
constexpr double casualInsight = 4.5;
constexpr double strongInsight = 30;
constexpr int expertNodes = 6'000;
constexpr int masterNodes = 200'000;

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
        return instinctiveMove(rules, *evaluator, position, thrown, strongInsight, random);
    case Player::Human:
    case Player::Expert:
        return searchForBest(rules, *evaluator, position, thrown, expertNodes, cancel);
    case Player::Master:
        break;
    }
    return searchForBest(rules, *evaluator, position, thrown, masterNodes, cancel);
}

Move chooseMove(const Rules& rules, const Position& position, Throw thrown, Player player,
                std::uint64_t mistakeSeed, const CancelFlag* cancel) {
    const auto evaluator = needsEvaluator(player) ? evaluatorFor(rules) : nullptr;
    return chooseMove(rules, evaluator.get(), position, thrown, player, mistakeSeed, cancel);
}

}  // namespace vimanam
