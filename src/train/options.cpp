#include "train/options.h"

#include <ctime>
#include <ostream>

#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "cli/files.h"
#include "train/solution.h"

namespace vimanam::train {

std::vector<cli::Option> withSeriesOptions(std::vector<cli::Option> others) {
    others.push_back({.name = "--games", .help = "How many to play", .required = true});
    others.push_back({"--seed", "Of the throws, 1 unless given"});
    others.push_back({"--network", "A .network file to use instead of the one built in"});
    return cli::withRuleOptions(std::move(others));
}

std::shared_ptr<const Evaluator> networkInFile(const std::string& path, const Rules& rules) {
    return std::make_shared<NetworkEvaluator>(
        rules, std::make_shared<Network>(parseNetwork(cli::readBytes(path))));
}

std::shared_ptr<const Evaluator> chosenNetwork(const cli::Arguments& arguments,
                                               const Rules& rules) {
    const std::optional<std::string> path = arguments.text("--network");
    return path ? networkInFile(*path, rules) : evaluatorFor(rules);
}

std::shared_ptr<const Evaluator> chosenSolution(const cli::Arguments& arguments,
                                                const Rules& rules) {
    if (const std::optional<std::string> path = arguments.text("--table")) {
        return std::make_shared<Solution>(rules, openTable(*path));
    }
    return std::make_shared<Solution>(rules);
}

std::int64_t gamesIn(const cli::Arguments& arguments) {
    return arguments.number("--games", 2, 1'000'000'000).value_or(2);
}

std::vector<Player> playersIn(const cli::Arguments& arguments) {
    return parsePlayers(arguments.text("--players").value_or(""), computerPlayers);
}

std::string inHundredths(const Average& average, int decimals) {
    return cli::withDecimals(100 * average.mean(), decimals) + " +- " +
           cli::withDecimals(100 * average.margin(), decimals);
}

void printProcessorTime(const cli::Console& console) {
    console.out << "processor time: "
                << cli::withDecimals(static_cast<double>(std::clock()) / CLOCKS_PER_SEC, 1)
                << " s\n";
}

}  // namespace vimanam::train
