#pragma once

#include <cstdint>

#include "ai/evaluator.h"
#include "core/rules.h"
#include "core/setup.h"

namespace vimanam {

/// The baselines need none, so they can play a game that has no network.
[[nodiscard]] constexpr bool needsEvaluator(Player player) {
    return player != Player::Random && player != Player::Greedy;
}

/// The move that a level or baseline plays; a human's seat is played as by `expert`. The same
/// arguments give the same move. `mistakeSeed` seeds the mistakes of the weaker levels, and must
/// tell nothing of the throws to come. Thread-safe. Once cancelled, it soon returns some legal
/// move.
[[nodiscard]] Move chooseMove(const Rules& rules, const Position& position, Throw thrown,
                              Player player, std::uint64_t mistakeSeed,
                              const CancelFlag* cancel = nullptr);

/// The same with an evaluator of the caller's, such as a network on trial. It may be null for a
/// player that needs none.
[[nodiscard]] Move chooseMove(const Rules& rules, const Evaluator* evaluator,
                              const Position& position, Throw thrown, Player player,
                              std::uint64_t mistakeSeed, const CancelFlag* cancel = nullptr);

}  // namespace vimanam
