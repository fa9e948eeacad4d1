#include "ai/network_evaluator.h"

#include <algorithm>
#include <cmath>

#include "ai/coil_encoder.h"
#include "ai/track_encoder.h"
#include "ai/vimanam_encoder.h"

namespace vimanam {
namespace {

using NewEncoder = std::unique_ptr<const Encoder> (*)(const Rules&);

/// Registers a game's networks: all that the computer player knows of a game by name.
struct NetworkEntry {
    std::string_view game;
    NewEncoder encoder;
    /// What follows the game's name in that of the network for some rules, if it has several.
    std::string (*suffix)(const RuleSet&) = nullptr;
    /// For the networks of release 1.0, if their inputs were different.
    NewEncoder firstEncoder = nullptr;
};

template <typename Kind, auto... Arguments>
std::unique_ptr<const Encoder> newEncoder(const Rules& rules) {
    return std::make_unique<Kind>(rules, Arguments...);
}

std::string vimanamSuffix(const RuleSet& rules) {
    constexpr int fewCoins = 3;
    return '-' + rules.text("board") + (rules.value("coins") <= fewCoins ? "-few" : "");
}

std::string coilSuffix(const RuleSet& rules) {
    return rules.text("sun") == "slow" ? "-slow" : "";
}

constexpr std::array networkTable{
    NetworkEntry{"vimanam", newEncoder<VimanamEncoder>, vimanamSuffix,
                 newEncoder<TrackEncoder, VimanamEncoder::raceShape>},
    NetworkEntry{"amdavad",
                 newEncoder<TrackEncoder, TrackEncoder::Shape{.sides = 4, .pairsAreSafe = true}>},
    NetworkEntry{"coil", newEncoder<CoilEncoder>, coilSuffix},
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
    if (const NewEncoder first = entryFor(rules.ruleSet()).firstEncoder;
        first != nullptr && network_->inputCount() != encoder_->inputCount()) {
        encoder_ = first(rules);
    }
    if (network_->inputCount() != encoder_->inputCount()) {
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
    const Chances byView = softmax(scores, position.seats());
    Chances chances{};
    Seat seat = position.mover();
    for (int view = 0; view < position.seats(); ++view, seat = position.seatAfter(seat)) {
        chances[seat] = byView[view];
    }
    return chances;
}

Chances softmax(const std::array<float, maxSeats>& scores, int seats) {
    const float highest = *std::max_element(scores.begin(), scores.begin() + seats);
    Chances chances{};
    float total = 0;
    for (int view = 0; view < seats; ++view) {
        // Systems differ in the last bit of exp. By way of a double, they round to the same float.
        chances[view] = static_cast<float>(std::exp(static_cast<double>(scores[view] - highest)));
        total += chances[view];
    }
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

std::string networkNameFor(const RuleSet& rules) {
    const NetworkEntry& entry = entryFor(rules);
    return std::string(entry.game) + (entry.suffix != nullptr ? entry.suffix(rules) : "");
}

std::unique_ptr<const Encoder> encoderFor(const Rules& rules) {
    return entryFor(rules.ruleSet()).encoder(rules);
}

}  // namespace vimanam
