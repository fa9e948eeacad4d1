#include <filesystem>
#include <fstream>

#include "cli/files.h"
#include "train/commands.h"
#include "train/measures.h"
#include "train/options.h"
#include "train/solution.h"
#include "train/solver.h"

namespace vimanam::train {
namespace {

/// Goes on from the progress in that file, if there is any, and keeps its own there.
void settle(Solver& solver, const std::filesystem::path& progress, const cli::Console& console) {
    constexpr int sweepsBetweenSaves = 4;
    if (std::filesystem::exists(progress)) {
        solver.resume(cli::readBytes(progress));
    }
    while (!solver.isSettled()) {
        solver.sweep();
        if (console.errIsTerminal) {
            console.err << "sweep " << solver.sweeps() << ": " << solver.residual() << '\n';
        }
        if (solver.sweeps() % sweepsBetweenSaves == 0) {
            cli::writeBytes(progress, solver.progress());
        }
    }
}

std::unique_ptr<std::istream> tableInFile(Solver& solver, const std::string& path,
                                          const cli::Console& console) {
    const std::string progress = path + ".progress";
    const std::string draft = path + ".draft";
    std::ofstream file(draft, std::ios::binary);
    if (file) {
        settle(solver, progress, console);
        solver.writeTable(file);
        file.close();
    }
    std::error_code error;
    if (file) {
        std::filesystem::rename(draft, path, error);
    }
    if (!file || error) {
        std::filesystem::remove(draft, error);
        throw InputError(translate("Commands", "\"%1\" cannot be written.").arg(path));
    }
    std::filesystem::remove(progress, error);
    return openTable(path);
}

void solve(const cli::Arguments& arguments, const cli::Console& console) {
    const std::shared_ptr<const Rules> rules = arguments.ruleSet().build();
    const std::optional<long long> games = arguments.number("--games", 1, 1'000'000);
    const std::optional<std::string> path = arguments.text("--out");
    Solver solver(*rules);
    const Solution solution(*rules,
                            path ? tableInFile(solver, *path, console) : solver.tableInMemory());
    console.out << "entries: " << solver.format().entries() << "\nfirst player wins: "
                << cli::withDecimals(solution.evaluate(rules->start())[0], 5)
                << "\nresidual: " << solver.residual() << '\n';
    if (games) {
        const EngineCheck check = checkThroughEngine(*rules, solution, *games, 1);
        console.out << "residual through the engine: " << check.residual << " in "
                    << check.positions << " positions\n";
    }
    printProcessorTime(console);
}

}  // namespace

cli::Command solveCommand() {
    return {
        "solve", "Work out the exact win chance of every position of a game with few coins",
        cli::withRuleOptions(
            {{"--out", "A file in which to keep the table. If stopped, the same command goes on"},
             {"--games", "How many games to check it in, through the engine"}}),
        solve};
}

}  // namespace vimanam::train
