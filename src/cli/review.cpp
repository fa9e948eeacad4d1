#include "ai/review.h"

#include <ostream>

#include "cli/command.h"
#include "cli/progress.h"
#include "core/notation.h"
#include "core/record.h"
#include "games/catalogue.h"

namespace vimanam::cli {
namespace {

std::string asPoints(double chance) {
    return withDecimals(100 * chance, 1) + " points";
}

void printMistake(const Match& match, const Mistake& mistake, std::ostream& out) {
    const State& state = match.stateAt(mistake.action);
    out << "  throw " << state.throws << ", a " << state.pending->value << " at "
        << positionText(match.rules(), state.position) << ": "
        << moveText(match.rules(), mistake.played) << " gave up " << asPoints(mistake.loss) << "; "
        << moveText(match.rules(), mistake.best.move) << " wins "
        << asPercent(mistake.best.winChance) << '\n';
}

void printReview(const Arguments& arguments, const Console& console) {
    const Match match = readRecord(catalogue(), arguments.text("FILE").value_or(""));
    const Review result = [&] {
        Progress progress(console);
        return *review(match, [&progress](int done, int total) {
            progress.show(done, total);
            return true;
        });
    }();
    for (Seat seat = 0; seat < std::ssize(result.seats); ++seat) {
        const SeatSetup& who = match.setup().seats[seat];
        const SeatReview& own = result.seats[seat];
        console.out << "seat " << seat + 1 << " ("
                    << (who.name.empty() ? nameOf(who.player) : who.name) << ")\n"
                    << "  luck: " << (own.luck > 0 ? "+" : "") << asPoints(own.luck) << '\n'
                    << "  given up: " << asPoints(own.lost) << '\n'
                    << "  choices: " << own.choices << '\n'
                    << "  mistakes: " << own.mistakes << '\n';
        for (const Mistake& mistake : result.mistakes) {
            if (mistake.seat == seat) {
                printMistake(match, mistake, console.out);
            }
        }
    }
}

}  // namespace

Command reviewCommand() {
    return {"review",
            "Print each player's luck and mistakes, in points of win chance",
            {{.name = "FILE", .help = "A .vimanam record", .required = true}},
            printReview};
}

}  // namespace vimanam::cli
