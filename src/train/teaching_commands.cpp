#include <array>
#include <ostream>

#include "train/commands.h"
#include "train/habits.h"
#include "train/measures.h"
#include "train/options.h"
#include "train/puzzle_maker.h"
#include "train/reason_check.h"
#include "train/skill_check.h"

namespace vimanam::train {
namespace {

using cli::Arguments;
using cli::Console;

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
