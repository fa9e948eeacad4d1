// The commands that play: simulate, hint and review.

#include "cli/transcript.h"
#include "core/record.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;

Transcript simulated(std::vector<std::string> options) {
    options.insert(options.begin(), "simulate");
    return transcriptOf(std::move(options));
}

TEST(SimulateCommand, PrintsSharesWithIntervalsAndTheLength) {
    expectPrinted(simulated({"--players", "greedy,random", "--games", "4"}),
                  "greedy: 25.00% (4.56% to 69.94%)\n"
                  "random: 75.00% (30.06% to 95.44%)\n"
                  "throws per game: 347.8\n");
}

TEST(SimulateCommand, FindsThatGreedyBeatsRandom) {
    const auto greedysPercent = [](const std::string& out) {
        const std::string label = "greedy: ";
        return std::stoi(out.substr(out.find(label)).substr(label.size()));
    };
    EXPECT_THAT(
        simulated({"--players", "random,greedy", "--games", "200"}).out,
        testing::ResultOf(greedysPercent, testing::AllOf(testing::Ge(82), testing::Le(93))));
}

TEST(SimulateCommand, DependsOnTheSeedAndNotOnTheThreads) {
    const auto printed = [](const char* seed, const char* threads) {
        return simulated({"--rules", "coil", "--set", "length=20", "--players",
                          "random,greedy,casual", "--games", "12", "--seed", seed, "--threads",
                          threads})
            .out;
    };
    EXPECT_EQ(printed("7", "1"), printed("7", "3"));
    EXPECT_NE(printed("7", "1"), printed("8", "1"));
}

TEST(SimulateCommand, SavesWholeGamesWithSeatsRotatedAndTheSeedsOwnThrows) {
    const support::ScratchFolder folder;
    const std::filesystem::path games = folder.path() / "new" / "games";
    const std::vector<std::string> options{"--rules",       "quick",   "--players",
                                           "greedy,random", "--games", "10"};
    std::vector<std::string> saving = options;
    saving.insert(saving.end(), {"--save", games.string()});
    expectPrinted(simulated(saving), simulated(options).out);

    EXPECT_EQ(readRecord(catalogue(), games / "game-01.vimanam").setup().seats[0].player,
              Player::Greedy);
    Match last = readRecord(catalogue(), games / "game-10.vimanam");
    EXPECT_EQ(last.setup().seats[0].player, Player::Random);
    EXPECT_TRUE(last.state().isOver());
    for (int index = 0; index < last.length(); index += 2) {
        last.seek(index);
        ASSERT_EQ(std::get<Toss>(last.action(index)).thrown, last.nextThrow());
    }
}

TEST(SimulateCommand, NeverSavesOverAnotherGame) {
    const support::ScratchFolder folder;
    const std::filesystem::path kept = folder.file("game-2.vimanam", "precious");
    const auto savingIn = [](const std::filesystem::path& path) {
        return simulated({"--players", "random,random", "--games", "3", "--threads", "2", "--save",
                          path.string()});
    };
    expectOneErrorLine(savingIn(folder.path()), "game-2.vimanam is already there");
    expectOneErrorLine(savingIn(kept), "cannot be made");
    EXPECT_EQ(support::bytesOf(kept), "precious");
}

TEST(SimulateCommand, NamesEachMistake) {
    expectOneErrorLine(simulated({"--players", "human,random", "--games", "1"}), "greedy");
    expectOneErrorLine(simulated({"--players", "random", "--games", "1"}), "for 2 players");
    expectOneErrorLine(simulated({"--players", "random,random", "--games", "0"}), "from 1 to");
    expectOneErrorLine(simulated({"--players", "random,random"}), "--games");
    expectOneErrorLine(simulated({"--players", "random,random", "--games", "1", "--threads", "0"}),
                       "--threads");
}

TEST(SimulateCommand, ShowsProgressToATerminalAndRubsItOut) {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(run({"simulate", "--players", "random,random", "--games", "2", "--threads", "1"},
                  {in, out, err, true}),
              0);
    EXPECT_EQ(err.str(), "\r0%\r50%\r    \r");
}

TEST(HintCommand, PrintsTheMoveAndTheMoversChance) {
    const Transcript transcript =
        transcriptOf({"hint", "--level", "master", "--rules", "quick"},
                     "34,off,off+/home,home,home 1 2\n\n20,24,27/14,off,off+ 1 2\n"
                     "34,off,off+/home,home,home 2 2\n");
    EXPECT_THAT(transcript.out, MatchesRegex("34-off 1.0000\n20-22 0\\.....\npass 0.00..\n"));
}

TEST(HintCommand, NamesEachMistake) {
    expectOneErrorLine(transcriptOf({"hint", "--level", "wizard"}), "beginner");
    expectOneErrorLine(transcriptOf({"hint", "--set", "coins=1"}, "\noff+/home - 1\n"), "ine 2");
}

TEST(ReviewCommand, PrintsEachPlayersLuckAndMistakes) {
    const support::ScratchFolder folder;
    const std::filesystem::path record = folder.file(
        "game.vimanam",
        "vimanam record 1\nrules: quick\nseat 1: human gold \"Meena\"\n"
        "seat 2: casual indigo\nseed: 1\nposition: 20,24,27/14,off,off+ 1\n\n1 2 24-26\n");
    const Transcript transcript = transcriptOf({"review", record.string()});
    EXPECT_EQ(transcript.err, "");
    EXPECT_THAT(transcript.out, ContainsRegex("seat 1 .Meena.\n  luck: \\+"));
    EXPECT_THAT(transcript.out,
                ContainsRegex("mistakes: 1\n  throw 1, a 2 at .*: 24-26 gave up .*; 20-22 wins"));
    EXPECT_THAT(transcript.out, HasSubstr("seat 2 (casual)\n  luck: 0.0 points\n"));
    expectOneErrorLine(transcriptOf({"review", (folder.path() / "none").string()}), "none");
}

}  // namespace
}  // namespace vimanam::cli
