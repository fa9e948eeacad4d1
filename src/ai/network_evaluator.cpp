#include "ai/network_evaluator.h"

#include <algorithm>
#include <cmath>

#include "ai/coil_encoder.h"
#include "ai/track_encoder.h"

namespace vimanam {
namespace {

/// Registers a game's network: all that the computer player knows of a game by name.
struct NetworkEntry {
    std::string_view game;
    /// The house rule that has a network for each of its values, if any.
    std::string_view splitBy;
    std::unique_ptr<const Encoder> (*encoder)(const Rules&);
    /// If given, only this value of `splitBy` has a network to itself.
    std::string_view onlyValue;
};

template <TrackEncoder::Shape Shape>
std::unique_ptr<const Encoder> newTrackEncoder(const Rules& rules) {
    return std::make_unique<TrackEncoder>(rules, Shape);
}

std::unique_ptr<const Encoder> newCoilEncoder(const Rules& rules) {
    return std::make_unique<CoilEncoder>(rules);
}

constexpr std::array networkTable{
    NetworkEntry{"vimanam", "board", newTrackEncoder<TrackEncoder::Shape{.bySafeSquares = true}>},
    NetworkEntry{"amdavad", "",
                 newTrackEncoder<TrackEncoder::Shape{.sides = 4, .pairsAreSafe = true}>},
    NetworkEntry{"coil", "sun", newCoilEncoder, "slow"},
};

const NetworkEntry& entryFor(const RuleSet& rules) {
    for (const NetworkEntry& entry : networkTable) {
        if (entry.game == rules.game().name) {
            return entry;
        }
    }
    throw InputError(noNetworkFor(rules));
}

}  // namespace

Message noNetworkFor(const RuleSet& rules) {
    return translate("Commands",
                     "The computer has not learnt %1 yet. Only random and greedy can play it.")
        .arg(rules.game().name);
}

NetworkEvaluator::NetworkEvaluator(const Rules& rules, std::shared_ptr<const Network> network)
    : encoder_(encoderFor(rules)), network_(std::move(network)) {
    if (std::ssize(network_->first) != encoder_->inputCount()) {
        throw InputError(translate("Commands", "The network is for another game."));
    }
}

Chances NetworkEvaluator::evaluate(const Position& position) const {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): both are written before they are read
    Views views;
    Network::Activations activations;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    std::array<float, maxSeats> scores{};
    const int count = encoder_->encode(position, views);
    for (int view = 0; view < count; ++view) {
        scores[view] = network_->score(views[view].inputs(), activations);
    }
    return chancesFrom(scores, position);
}

Chances chancesFrom(const std::array<float, maxSeats>& scores, const Position& position) {
    const float highest = *std::max_element(scores.begin(), scores.begin() + position.seats());
    Chances chances{};
    float total = 0;
    Seat seat = position.mover();
    for (int view = 0; view < position.seats(); ++view, seat = position.seatAfter(seat)) {
        // Systems differ in the last bit of exp. By way of a double, they round to the same float.
        chances[seat] = static_cast<float>(std::exp(static_cast<double>(scores[view] - highest)));
        total += chances[seat];
    }
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

std::string networkNameFor(const RuleSet& rules) {
    const NetworkEntry& entry = entryFor(rules);
    std::string game(entry.game);
    if (entry.splitBy.empty()) {
        return game;
    }
    const std::string value = rules.text(entry.splitBy);
    return entry.onlyValue.empty() || value == entry.onlyValue ? game + '-' + value : game;
}

std::unique_ptr<const Encoder> encoderFor(const Rules& rules) {
    return entryFor(rules.ruleSet()).encoder(rules);
}

}  // namespace vimanam
