#pragma once

#include <memory>
#include <string>

#include "ai/encoder.h"
#include "ai/evaluator.h"

namespace vimanam {

/// Scores each seat's view with a network, and turns the scores into chances.
class NetworkEvaluator final : public Evaluator {
public:
    /// Throws InputError if the network is not for the game of these rules.
    NetworkEvaluator(const Rules& rules, std::shared_ptr<const Network> network);

    [[nodiscard]] Chances evaluate(const Position& position) const override;
    [[nodiscard]] const Encoder& encoder() const { return *encoder_; }

private:
    std::unique_ptr<const Encoder> encoder_;
    std::shared_ptr<const Network> network_;
};

/// The chances that the scores of the views stand for, in the same order.
[[nodiscard]] Chances softmax(const std::array<float, maxSeats>& scores, int seats);

/// The refusal for a game that has no network.
[[nodiscard]] Message noNetworkFor(const RuleSet& rules);

/// The name of the network in assets/networks that plays these rules. This and encoderFor() throw
/// InputError for a game that has none registered.
[[nodiscard]] std::string networkNameFor(const RuleSet& rules);

[[nodiscard]] std::unique_ptr<const Encoder> encoderFor(const Rules& rules);

}  // namespace vimanam
