#include <cmath>
#include <ostream>

#include "ai/search.h"
#include "train/commands.h"
#include "train/exploit.h"
#include "train/measures.h"
#include "train/options.h"
#include "train/rollouts.h"
#include "train/solution.h"

namespace vimanam::train {
namespace {

using cli::Arguments;
using cli::Console;
using cli::withDecimals;

void printGrade(Player player, const Grade& result, const Console& console) {
    console.out << nameOf(player) << " gives up " << inHundredths(result.loss, 3)
                << " points a game; " << cli::asPercent(result.perfectChoices.mean())
                << " of its choices are perfect\n"
                << std::flush;
}

void printShown(const Grade& result, const Console& console) {
    console.out << "the chance shown is within 3 points in "
                << cli::asPercent(result.shownWell.mean(), 2) << " of " << result.shownWell.count()
                << " positions, and at worst " << withDecimals(100 * result.worstShown, 1)
                << " out\n"
                << std::flush;
}

void printGrades(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::vector<Player> players = playersIn(arguments);
    const std::int64_t games = gamesIn(arguments);
    const std::uint64_t seed = arguments.seed();
    const bool withShown = arguments.number("--shown", 0, 1) == 1;
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    const std::shared_ptr<const Evaluator> solution = chosenSolution(arguments, *rules);
    for (const Player player : players) {
        const Grade result = grade(*rules, *network, player, *solution, games, seed);
        printGrade(player, result, console);
        if (withShown) {
            printShown(result, console);
        }
    }
    printProcessorTime(console);
}

void printSurvey(const Arguments& arguments, const Console& console) {
    const std::int64_t games = gamesIn(arguments);
    Random random(arguments.seed());
    for (auto left = arguments.number("--sets", 1, 1000).value_or(12); left > 0; --left) {
        const std::shared_ptr<const Rules> rules = quicklySolvedRules(random).build();
        console.out << rules->ruleSet().spelledOut() << '\n';
        const Grade result = grade(*rules, *evaluatorFor(*rules), Player::Expert, Solution(*rules),
                                   games, arguments.seed());
        printGrade(Player::Expert, result, console);
        printShown(result, console);
    }
    printProcessorTime(console);
}

void printAccuracy(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const Accuracy result =
        accuracyOf(*rules, *chosenNetwork(arguments, *rules), *chosenSolution(arguments, *rules),
                   gamesIn(arguments), arguments.seed());
    console.out << "the network alone gives up " << inHundredths(result.loss, 2)
                << " points a game:";
    for (std::size_t gates = 0; gates < result.lossByGates.size(); ++gates) {
        console.out << (gates == 0 ? " " : ", ")
                    << withDecimals(100 * result.lossByGates[gates].mean(), 2) << " with " << gates;
    }
    console.out << " gates open\nits root mean square error is "
                << withDecimals(100 * std::sqrt(result.squareError.mean()), 2) << " points, and "
                << cli::asPercent(result.withinThreePoints.mean(), 2) << " are within 3\n";
}

/// With a seat for each of the players.
std::shared_ptr<const Rules> seatedRules(const Arguments& arguments) {
    RuleSet ruleSet = arguments.ruleSet();
    ruleSet.setSeats(static_cast<int>(playersIn(arguments).size()));
    return ruleSet.build();
}

void printDuel(const Arguments& arguments, const Console& console) {
    std::vector<Player> players = playersIn(arguments);
    const std::shared_ptr<const Rules> rules = seatedRules(arguments);
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    Rival rival;
    if (const std::optional<std::string> path = arguments.text("--released")) {
        std::fill(players.begin() + 1, players.end(), Player::Random);
        rival = [&rules, released = networkInFile(*path, *rules)](const Position& position,
                                                                  Throw thrown) {
            constexpr Effort releasedExpert{.nodes = 6'000, .margin = 0.08F};
            return searchForBest(*rules, *released, position, thrown, releasedExpert);
        };
    }
    const OneThrowAhead deeper(*rules, *network);
    const Duel result = duel(Series(*rules, *network, players, arguments.seed()),
                             arguments.number("--luck-ahead", 0, 1) == 1 ? deeper : *network,
                             gamesIn(arguments), rival);
    console.out << nameOf(players.front()) << " wins " << inHundredths(result.winsWithoutLuck, 2)
                << "% without luck, " << inHundredths(result.wins, 2) << "% as played\n";
    printProcessorTime(console);
}

void printRollouts(const Arguments& arguments, const Console& console) {
    std::vector<Player> players = playersIn(arguments);
    const Player player = players.front();
    // A master would take too long over the choices that are not drawn.
    std::ranges::replace(players, Player::Master, Player::Expert);
    const std::shared_ptr<const Rules> rules = seatedRules(arguments);
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    const auto number = [&arguments](std::string_view name, int usual) {
        return static_cast<int>(arguments.number(name, 2, 1'000'000).value_or(usual));
    };
    const RolloutLoss loss =
        lossByRollouts(Series(*rules, *network, players, arguments.seed()), *network, player,
                       {gamesIn(arguments), number("--choices", 10), number("--trials", 200),
                        number("--throws", 12)});
    console.out << nameOf(player) << " gives up from " << inHundredths(loss.atLeast, 2) << " to "
                << inHundredths(loss.atMost, 2) << " points a game; " << loss.closeChoices << " of "
                << loss.choices << " choices were close\n";
    printProcessorTime(console);
}

void printExploit(const Arguments& arguments, const Console& console) {
    const Exploit result =
        exploitOfGreedy(*arguments.ruleSet().build(), gamesIn(arguments),
                        static_cast<int>(arguments.number("--trials", 2, 1'000'000).value_or(400)),
                        arguments.seed());
    console.out << "it wins " << inHundredths(result.wins, 2) << "%, or "
                << inHundredths(result.flatteredWins, 2) << "% if flattered, with "
                << withDecimals(result.realChoices.mean(), 1) << " real choices a game\n";
    printProcessorTime(console);
}

}  // namespace

cli::Command gradeCommand() {
    return {"grade", "Measure what each player gives up against perfect play",
            withSeriesOptions({{.name = "--players", .help = "Joined by commas", .required = true},
                               {"--shown", "1 to check the win chance that is shown, too; else 0"},
                               {"--table", "From solve. Without it, the game is solved first"}}),
            printGrades};
}

cli::Command accuracyCommand() {
    return {"accuracy", "Measure the network alone against the solution, and where it loses",
            withSeriesOptions({{"--table", "From solve. Without it, the game is solved first"}}),
            printAccuracy};
}

cli::Command duelCommand() {
    return {
        "duel", "Measure the first player's share of wins, with the luck subtracted",
        withSeriesOptions(
            {{.name = "--players", .help = "One for each seat", .required = true},
             {"--luck-ahead", "1 to judge luck a throw deeper, for slow players; else 0"},
             {"--released", "A network of release 1.0, whose expert then takes the other seats"}}),
        printDuel};
}

cli::Command surveyCommand() {
    return {"survey",
            "Grade the expert under house rules that are drawn at random and solved",
            {{.name = "--games", .help = "How many to play under each", .required = true},
             {"--sets", "Of house rules, 12 unless given"},
             {"--seed", "Of the rules and the throws, 1 unless given"}},
            printSurvey};
}

cli::Command rolloutsCommand() {
    return {"rollouts",
            "Estimate what the first player gives up, by playing on from its close choices",
            withSeriesOptions({{.name = "--players", .help = "One for each seat", .required = true},
                               {"--choices", "To draw from each game, 10 unless given"},
                               {"--trials", "For each close move, 200 unless given"},
                               {"--throws", "In a trial, 12 unless given"}}),
            printRollouts};
}

cli::Command exploitCommand() {
    return {"exploit", "Estimate what can be won from greedy, by playing out every move",
            cli::withRuleOptions({{.name = "--games", .help = "How many to play", .required = true},
                                  {"--trials", "For each move, 400 unless given"},
                                  {"--seed", "Of the throws, 1 unless given"}}),
            printExploit};
}

}  // namespace vimanam::train
