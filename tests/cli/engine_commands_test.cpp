// The commands that only need the rules, and how every command reports a mistake.

#include <gmock/gmock.h>

#include <sstream>

#include "cli/transcript.h"
#include "support/files.h"

namespace vimanam::cli {
namespace {

TEST(MovesCommand, AnswersEachLineThatIsNotBlank) {
    expectPrinted(transcriptOf({"moves", "--set", "coins=2"},
                               "home,3/home,home 1 5\r\n\r\nhome,home/home,home 2 2"),
                  "home-0 0,3/home,home 1; 3-8 home,8/home,home 1\npass home,home/home,home 1\n");
}

TEST(MovesCommand, TakesAPresetAndSeveralHouseRules) {
    expectPrinted(
        transcriptOf({"moves", "--set", "coins=1", "--rules", "quick", "--set", "gate=stem"},
                     "28/home 1 2\n"),
        "28-30 30+/home+ 2\n");
}

TEST(MovesCommand, NamesTheLineOfAMistakeAfterAnsweringThoseBefore) {
    const Transcript transcript =
        transcriptOf({"moves", "--set", "coins=1"}, "0/home 1 2\n\n0/home 1 7\n");
    expectOneErrorLine(transcript, "line 3: \"7\" is not a throw in this game. Use one of: 1, 2,");
    EXPECT_EQ(transcript.out, "0-2 2/home 2\n");
}

TEST(MovesCommand, RefusesAFinishedGame) {
    expectOneErrorLine(transcriptOf({"moves", "--set", "coins=1"}, "off+/home - 1\n"),
                       "line 1: The game is over");
}

TEST(OddsCommand, PrintsCsv) {
    expectPrinted(transcriptOf({"odds", "--rules", "amdavad"}),
                  "value,chance,ways,out_of\n1,0.25,4,16\n2,0.375,6,16\n3,0.25,4,16\n"
                  "4,0.0625,1,16\n8,0.0625,1,16\n");
}

TEST(OddsCommand, FollowsTheMouth) {
    EXPECT_THAT(transcriptOf({"odds", "--set", "mouth=60"}).out,
                testing::EndsWith("\n12,0.004096,64,15625\n"));
}

TEST(ReplayCommand, PrintsTheMovesAndThenThePositionAlone) {
    expectPrinted(
        transcriptOf({"replay", support::testFile("fixtures/records/resigned-1.vimanam").string()}),
        "1. seat 2 throws 4: 58-off\n2. seat 1 throws 3\nseat 1 resigns\n"
        "home,home,home,home,home,49/home,home,home,52,off,off+ 1\n");
}

TEST(ReplayCommand, NamesTheFileAndLineOfAMistake) {
    const support::ScratchFolder folder;
    const std::string file = folder.file("new.vimanam", "\nvimanam record 9\n").string();
    expectOneErrorLine(transcriptOf({"replay", file}), file + ": line 2: This game was saved by");
}

TEST(CommandLine, HasHelpAndAVersion) {
    EXPECT_THAT(transcriptOf({"--help"}).out, testing::HasSubstr("replay"));
    EXPECT_THAT(transcriptOf({"odds", "--help"}).out, testing::HasSubstr("coil-short"));
    EXPECT_THAT(transcriptOf({"--version"}).out, testing::StartsWith("vimanam-cli 1."));
    EXPECT_EQ(transcriptOf({"--help"}).status, 0);
}

TEST(CommandLine, AMistakeNamesWhatWouldDo) {
    expectOneErrorLine(transcriptOf({}), "Name a command. Use one of: ");
    expectOneErrorLine(transcriptOf({"fly\naway"}), "\"fly away\" is not a command.");
    expectOneErrorLine(transcriptOf({"odds", "--fast"}), "odds takes: --rules, --set.");
    expectOneErrorLine(transcriptOf({"odds", "--fast", "now"}), "not expected: --fast now.");
    expectOneErrorLine(transcriptOf({"replay"}), "FILE is required");
    expectOneErrorLine(transcriptOf({"odds", "--rules", "ludo"}), "Use one of: classic, quick");
    expectOneErrorLine(transcriptOf({"odds", "--set", "coins"}), "Write NAME=VALUE");
    expectOneErrorLine(transcriptOf({"odds", "--set", "seats=3"}), "Use one of: board, coins");
    expectOneErrorLine(transcriptOf({"odds", "--set", "coins=0"}), "a number from 1 to 12");
    expectOneErrorLine(transcriptOf({"odds", "--set", "dice=d20"}), "cowries, cubes, sticks");
}

}  // namespace
}  // namespace vimanam::cli
