#include "ai/advice.h"
#include "ai/computer.h"
#include "cli/command.h"
#include "core/notation.h"

namespace vimanam::cli {
namespace {

void printHints(const Arguments& arguments, const Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const Player level = parsePlayer(arguments.text("--level").value_or("expert"), computerPlayers);
    Random mistakeSeeds(0);
    answerLines(console, [&](std::string_view line) {
        const auto [position, thrown] = parseSituation(*rules, line);
        const Move move = chooseMove(*rules, position, thrown, level, mistakeSeeds.next());
        return moveText(*rules, move) + ' ' +
               withDecimals(winChanceAfter(*rules, position, thrown, move), 4);
    });
}

}  // namespace

Command hintCommand() {
    return {"hint",
            "For each input line POSITION VALUE, print a move and the chance to win after it",
            withRuleOptions({{"--level",
                              "Who chooses: random, greedy, beginner, casual, strong, expert "
                              "(unless given) or master"}}),
            printHints};
}

}  // namespace vimanam::cli
