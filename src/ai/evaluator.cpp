#include "ai/evaluator.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "ai/embedded_networks.h"
#include "ai/network_evaluator.h"
#include "ai/network_file.h"

namespace vimanam {
namespace {

/// Unpacks each network on first use, so that start-up pays for none.
std::shared_ptr<const Network> networkFor(const RuleSet& rules) {
    const std::string name = networkNameFor(rules);
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Network>> unpacked;
    const std::scoped_lock lock(mutex);
    if (const auto found = unpacked.find(name); found != unpacked.end()) {
        return found->second;
    }
    for (const EmbeddedNetwork& file : embeddedNetworks()) {
        if (file.name == name) {
            return unpacked[name] = std::make_shared<Network>(parseNetwork(file.bytes()));
        }
    }
    throw InputError(noNetworkFor(rules));
}

}  // namespace

Chances resultOf(const Standings& standings) {
    const auto winners = std::count_if(standings.seats.begin(), standings.seats.end(),
                                       [](const Score& score) { return score.won; });
    Chances chances{};
    for (std::size_t seat = 0; seat < standings.seats.size(); ++seat) {
        chances[seat] = standings.seats[seat].won ? 1 / static_cast<float>(winners) : 0;
    }
    return chances;
}

std::shared_ptr<const Evaluator> evaluatorFor(const Rules& rules) {
    // The tables take a while to make, so the few rule sets that were last used keep theirs.
    constexpr std::size_t kept = 8;
    static std::mutex mutex;
    static std::vector<std::pair<RuleSet, std::shared_ptr<const Evaluator>>> recent;
    const std::scoped_lock lock(mutex);
    const auto found = std::find_if(recent.begin(), recent.end(), [&rules](const auto& each) {
        return each.first == rules.ruleSet();
    });
    if (found != recent.end()) {
        std::rotate(found, found + 1, recent.end());
        return recent.back().second;
    }
    if (recent.size() == kept) {
        recent.erase(recent.begin());
    }
    const std::shared_ptr<const Network> network = networkFor(rules.ruleSet());
    return recent.emplace_back(rules.ruleSet(), std::make_shared<NetworkEvaluator>(rules, network))
        .second;
}

}  // namespace vimanam
