#include <array>
#include <ctime>
#include <fstream>
#include <ostream>

#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "cli/command.h"
#include "cli/files.h"
#include "train/commands.h"
#include "train/habits.h"
#include "train/measures.h"
#include "train/puzzle_maker.h"
#include "train/reason_check.h"
#include "train/skill_check.h"
#include "train/solution.h"

namespace vimanam::train {
namespace {

using cli::Arguments;
using cli::Console;
using cli::withDecimals;

/// Times 100, with the margin of the 95% interval.
std::string inHundredths(const Average& average, int decimals) {
    return withDecimals(100 * average.mean(), decimals) + " +- " +
           withDecimals(100 * average.margin(), decimals);
}

void printProcessorTime(const Console& console) {
    console.out << "processor time: "
                << withDecimals(static_cast<double>(std::clock()) / CLOCKS_PER_SEC, 1) << " s\n";
}

std::shared_ptr<const Evaluator> chosenNetwork(const Arguments& arguments, const Rules& rules) {
    const std::optional<std::string> file = arguments.text("--network");
    return file ? std::make_shared<NetworkEvaluator>(
                      rules, std::make_shared<Network>(parseNetwork(cli::readBytes(*file))))
                : evaluatorFor(rules);
}

std::shared_ptr<const Evaluator> chosenSolution(const Arguments& arguments, const Rules& rules) {
    if (const std::optional<std::string> path = arguments.text("--table")) {
        std::ifstream file(*path, std::ios::binary);
        return std::make_shared<Solution>(rules, file);
    }
    return std::make_shared<Solution>(rules);
}

std::int64_t gamesIn(const Arguments& arguments) {
    return arguments.number("--games", 2, 1'000'000'000).value_or(2);
}

std::vector<Player> playersIn(const Arguments& arguments) {
    return parsePlayers(arguments.text("--players").value_or(""), computerPlayers);
}

std::vector<cli::Option> withSeriesOptions(std::vector<cli::Option> others) {
    others.push_back({.name = "--games", .help = "How many to play", .required = true});
    others.push_back({"--seed", "Of the throws, 1 unless given"});
    others.push_back({"--network", "A .network file to use instead of the one built in"});
    return cli::withRuleOptions(std::move(others));
}

void printSolution(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const Solution solution(*rules);
    console.out << "entries: " << solution.entries() << '\n'
                << "first player wins: " << withDecimals(solution.evaluate(rules->start())[0], 5)
                << "\nresidual: " << solution.residual() << '\n';
    printProcessorTime(console);
    if (const std::optional<std::string> path = arguments.text("--out")) {
        std::ofstream file(*path, std::ios::binary);
        solution.save(file);
        if (!file.flush()) {
            throw InputError(translate("Commands", "\"%1\" cannot be written.").arg(*path));
        }
    }
}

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

void printHabits(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::shared_ptr<const Evaluator> network = chosenNetwork(arguments, *rules);
    const OneThrowAhead deeper(*rules, *network);
    const std::shared_ptr<const Evaluator> solution =
        arguments.text("--table") ? chosenSolution(arguments, *rules) : nullptr;
    for (const Habit& habit :
         weighHabits(*rules, solution ? *solution : deeper, gamesIn(arguments), arguments.seed())) {
        console.out << habit.name << ": right in " << inHundredths(habit.right, 0) << "%, gains "
                    << inHundredths(habit.gain, 2) << " points, in " << habit.gain.count()
                    << " games\n";
    }
    printProcessorTime(console);
}

void printReasonCheck(const Arguments& arguments, const Console& console) {
    constexpr std::array<std::string_view, meritCount> names{
        "wins",       "captures",  "opens the gate",    "sets back further", "enters",
        "safer",      "threatens", "guards the leader", "keeps moving",      "stays behind",
        "holds back", "bears off", "goes further",      "keeps in play",     "shelters"};
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::int64_t mistakes = arguments.number("--mistakes", 2, 1'000'000).value_or(1'000);
    const std::shared_ptr<const Evaluator> solution =
        arguments.text("--table") ? chosenSolution(arguments, *rules) : nullptr;
    const ReasonCheck check = checkReasons(*rules, solution.get(), mistakes, arguments.seed());
    console.out << "mistakes: " << check.explained.count()
                << "\nwith a reason: " << inHundredths(check.explained, 1)
                << "%\nwith a false reason: " << check.untrue << '\n';
    if (solution) {
        console.out << "no mistake by the exact solution: " << check.wronglyBlamed << '\n';
    }
    for (std::size_t merit = 0; merit < names.size(); ++merit) {
        const ReasonCheck::Count& count = check.merits[merit];
        console.out << names[merit] << ": first reason for " << count.leads
                    << ", speaks for the better move in " << count.forBetter
                    << " and for the mistake in " << count.forMistake << '\n';
    }
    printProcessorTime(console);
}

void printSkillCheck(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::int64_t runs = arguments.number("--runs", 2, 1'000'000).value_or(100);
    for (const Player level : parsePlayers(arguments.text("--players").value_or(""),
                                           std::span(windowPlayers).subspan(1))) {
        const SkillCheck check = checkSkill(*rules, level, runs, arguments.seed());
        console.out << nameOf(level) << " is named in " << inHundredths(check.overFive, 0)
                    << "% of runs and " << inHundredths(check.overOne, 0)
                    << "% of games; it gives up " << inHundredths(check.lostPerChoice, 2)
                    << " points a choice\n"
                    << std::flush;
    }
    printProcessorTime(console);
}

void printPuzzles(const Arguments& arguments, const Console& console) {
    constexpr std::int64_t mostGames = 20'000;
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const auto perTheme = static_cast<int>(arguments.number("--each", 1, 100).value_or(10));
    console.out << puzzlesText(makePuzzles(*rules, *chosenSolution(arguments, *rules), perTheme,
                                           mostGames, arguments.seed()));
}

}  // namespace

cli::Command solveCommand() {
    return {"solve", "Work out the exact win chance of every position of a small game",
            cli::withRuleOptions({{"--out", "A file in which to keep the table"}}), printSolution};
}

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

cli::Command habitsCommand() {
    return {"habits", "Measure how often some rules of thumb are right",
            withSeriesOptions({{"--table", "From solve, to judge by instead of the network"}}),
            printHabits};
}

cli::Command reasonsCommand() {
    return {"reasons", "Measure how many mistakes get a reason, and check each reason",
            cli::withRuleOptions({{"--mistakes", "How many, 1000 unless given"},
                                  {"--seed", "Of the throws, 1 unless given"},
                                  {"--table", "From solve, to check that each is a mistake"}}),
            printReasonCheck};
}

cli::Command skillCommand() {
    return {"skill", "Measure how often the skill figure names the level that played",
            cli::withRuleOptions(
                {{.name = "--players", .help = "Levels, joined by commas", .required = true},
                 {"--runs", "Of five games each, 100 unless given"},
                 {"--seed", "Of the throws, 1 unless given"}}),
            printSkillCheck};
}

cli::Command puzzlesCommand() {
    return {"puzzles", "Print puzzles with one clearly best move, by the exact solution",
            cli::withRuleOptions({{"--each", "How many of each theme, 10 unless given"},
                                  {"--seed", "Of the throws, 1 unless given"},
                                  {"--table", "From solve. Without it, the game is solved first"}}),
            printPuzzles};
}

}  // namespace vimanam::train
