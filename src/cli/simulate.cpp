#include <algorithm>
#include <atomic>
#include <cmath>
#include <filesystem>
#include <future>
#include <ostream>
#include <thread>

#include "ai/series.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "core/record.h"
#include "probability/estimate.h"

namespace vimanam::cli {
namespace {

/// A win is counted in parts that any number of seats can share, so that sums are exact in
/// whatever order the threads make them.
constexpr int partsOfAWin = 60;

struct Totals {
    /// By player, in parts.
    std::array<std::int64_t, maxSeats> wins{};
    std::int64_t throws = 0;

    void add(const Totals& other) {
        std::transform(wins.begin(), wins.end(), other.wins.begin(), wins.begin(), std::plus());
        throws += other.throws;
    }
};

/// The games of one command, which its threads share out.
class Simulation {
public:
    Simulation(const Series& series, std::int64_t games,
               std::optional<std::filesystem::path> folder)
        : series_(series), games_(games), folder_(std::move(folder)) {}

    /// Plays until no game is left, or until another thread fails.
    Totals work(Progress* progress) {
        Totals totals;
        try {
            for (std::int64_t game = next_++; game < games_; game = next_++) {
                if (progress != nullptr) {
                    progress->show(game, games_);
                }
                count(game, folder_ ? playAndSave(game, totals) : play(game, totals), totals);
            }
        } catch (...) {
            next_ = games_;
            throw;
        }
        return totals;
    }

private:
    Position play(std::int64_t game, Totals& totals) const {
        return series_.play(game, [&totals](const Position&, Throw, Move) { ++totals.throws; });
    }

    Position playAndSave(std::int64_t game, Totals& totals) const {
        Setup setup(series_.rules().ruleSet(), series_.seedOf(game));
        for (Seat seat = 0; seat < std::ssize(setup.seats); ++seat) {
            setup.seats[seat].player = series_.players()[series_.playerAt(game, seat)];
        }
        Match match(setup);
        const Position end = series_.play(game, [&match](const Position&, Throw thrown, Move move) {
            match.play(Toss{thrown});
            match.play(move);
        });
        totals.throws += match.state().throws;
        save(game, recordText(match));
        return end;
    }

    void save(std::int64_t game, const std::string& record) const {
        std::string number = std::to_string(game + 1);
        number.insert(0, std::to_string(games_).size() - number.size(), '0');
        const std::string name = "game-" + number + std::string(recordSuffix);
        const std::filesystem::path path = *folder_ / name;
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(path, missing);
        // Nothing is lost by completing a file that holds only the start of this very record.
        if (!missing && size > 0 &&
            (size > record.size() || !record.starts_with(readBytes(path)))) {
            throw InputError(
                translate("Commands",
                          "%1 is already there, with another game. Use an empty folder.")
                    .arg(name));
        }
        writeBytes(path, record);
    }

    void count(std::int64_t game, const Position& end, Totals& totals) const {
        const Chances result = resultOf(series_.rules().standings(end));
        for (Seat seat = 0; seat < end.seats(); ++seat) {
            totals.wins[series_.playerAt(game, seat)] += std::lround(result[seat] * partsOfAWin);
        }
    }

    const Series& series_;
    std::int64_t games_;
    std::optional<std::filesystem::path> folder_;
    std::atomic<std::int64_t> next_ = 0;
};

std::optional<std::filesystem::path> madeFolder(const std::optional<std::string>& name) {
    if (!name) {
        return std::nullopt;
    }
    std::error_code failure;
    std::filesystem::create_directories(*name, failure);
    if (failure) {
        throw InputError(translate("Commands", "The folder \"%1\" cannot be made: %2.")
                             .arg(*name)
                             .arg(failure.message()));
    }
    return *name;
}

Totals onThreads(Simulation& simulation, std::int64_t threads, const Console& console) {
    std::vector<std::future<Totals>> others;
    for (std::int64_t thread = 1; thread < threads; ++thread) {
        others.push_back(std::async(std::launch::async, &Simulation::work, &simulation, nullptr));
    }
    Progress progress(console);
    Totals totals = simulation.work(&progress);
    for (std::future<Totals>& other : others) {
        totals.add(other.get());
    }
    return totals;
}

void simulate(const Arguments& arguments, const Console& console) {
    const std::vector<Player> players =
        parsePlayers(arguments.text("--players").value_or(""), computerPlayers);
    RuleSet ruleSet = arguments.ruleSet();
    ruleSet.setSeats(static_cast<int>(players.size()));
    const std::int64_t games = arguments.number("--games", 1, 1'000'000'000).value_or(1);
    const std::uint64_t seed = arguments.seed();
    const std::int64_t threads =
        arguments.number("--threads", 1, 256).value_or(std::thread::hardware_concurrency());

    const std::shared_ptr<const Rules> rules = ruleSet.build();
    const Series series(*rules, players, seed);
    Simulation simulation(series, games, madeFolder(arguments.text("--save")));
    const Totals totals = onThreads(simulation, std::min(threads, games), console);

    const auto played = static_cast<double>(games);
    for (std::size_t player = 0; player < players.size(); ++player) {
        const double share = static_cast<double>(totals.wins[player]) / partsOfAWin / played;
        const auto [low, high] = wilsonInterval(share, played);
        console.out << nameOf(players[player]) << ": " << asPercent(share, 2) << " ("
                    << asPercent(low, 2) << " to " << asPercent(high, 2) << ")\n";
    }
    console.out << "throws per game: "
                << withDecimals(static_cast<double>(totals.throws) / played, 1) << '\n';
}

}  // namespace

Command simulateCommand() {
    return {"simulate", "Play games with seats rotated, and print each player's share of wins",
            withRuleOptions({
                {.name = "--players",
                 .help = "For each seat, joined by commas: random, greedy, beginner, casual, "
                         "strong, expert or master",
                 .required = true},
                {.name = "--games", .help = "How many to play", .required = true},
                {"--seed", "Of the throws, 1 unless given"},
                {"--threads", "One for each core unless given. The games are the same with any"},
                {"--save", "A folder in which to write each game as a .vimanam record"},
            }),
            simulate};
}

}  // namespace vimanam::cli
