#include <ostream>

#include "train/commands.h"
#include "train/measures.h"
#include "train/options.h"

namespace vimanam::train {
namespace {

using cli::Arguments;
using cli::Console;

void printGrades(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::vector<Player> players = playersIn(arguments);
    const std::int64_t games = gamesIn(arguments);
    const std::uint64_t seed = arguments.seed();
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    const std::shared_ptr<const Evaluator> solution = chosenSolution(arguments, *rules);
    for (const Player player : players) {
        const Grade result = grade(*rules, *network, player, *solution, games, seed);
        console.out << nameOf(player) << " gives up " << inHundredths(result.loss, 3)
                    << " points a game; " << cli::asPercent(result.perfectChoices.mean())
                    << " of its choices are perfect\n"
                    << std::flush;
    }
    printProcessorTime(console);
}

void printDuel(const Arguments& arguments, const Console& console) {
    const std::vector<Player> players = playersIn(arguments);
    RuleSet ruleSet = arguments.ruleSet();
    ruleSet.setSeats(static_cast<int>(players.size()));
    const std::shared_ptr<const Rules> rules = ruleSet.build();
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    const OneThrowAhead deeper(*rules, *network);
    const Duel result =
        duel(Series(*rules, *network, players, arguments.seed()),
             arguments.number("--luck-ahead", 0, 1) == 1 ? deeper : *network, gamesIn(arguments));
    console.out << nameOf(players.front()) << " wins " << inHundredths(result.winsWithoutLuck, 2)
                << "% without luck, " << inHundredths(result.wins, 2) << "% as played\n";
    printProcessorTime(console);
}

}  // namespace

cli::Command gradeCommand() {
    return {"grade", "Measure what each player gives up against perfect play",
            withSeriesOptions({{.name = "--players", .help = "Joined by commas", .required = true},
                               {"--table", "From solve. Without it, the game is solved first"}}),
            printGrades};
}

cli::Command duelCommand() {
    return {"duel", "Measure the first player's share of wins, with the luck subtracted",
            withSeriesOptions(
                {{.name = "--players", .help = "One for each seat", .required = true},
                 {"--luck-ahead", "1 to judge luck a throw deeper, for slow players; else 0"}}),
            printDuel};
}

}  // namespace vimanam::train
