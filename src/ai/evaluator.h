#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "core/rules.h"

namespace vimanam {

/// Set from any thread to make a search give up.
using CancelFlag = std::atomic<bool>;

/// Each seat's chance to win. A shared win is split, so the seats add up to 1.
using Chances = std::array<float, maxSeats>;

/// Judges positions of one rule set at a glance. Immutable, so threads share it freely.
class Evaluator {
public:
    Evaluator() = default;
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    Evaluator(Evaluator&&) = delete;
    Evaluator& operator=(Evaluator&&) = delete;
    virtual ~Evaluator() = default;

    /// Of a position that is not over, before the mover throws.
    [[nodiscard]] virtual Chances evaluate(const Position& position) const = 0;
};

/// The result of a finished game.
[[nodiscard]] Chances resultOf(const Standings& standings);

/// The result if the game is over, or else the evaluation.
[[nodiscard]] inline Chances judge(const Rules& rules, const Evaluator& evaluator,
                                   const Position& position) {
    return position.isOver() ? resultOf(rules.standings(position)) : evaluator.evaluate(position);
}

/// The evaluator that the program plays these rules with. Thread-safe. Throws InputError for a game
/// that has no network.
[[nodiscard]] std::shared_ptr<const Evaluator> evaluatorFor(const Rules& rules);

}  // namespace vimanam
