#include "cli/transcript.h"
#include "support/failing_disk.h"
#include "support/files.h"

namespace vimanam::cli {
namespace {

Transcript gamesSavedIn(const support::ScratchFolder& folder) {
    return transcriptOf({"simulate", "--rules", "quick", "--players", "random,random", "--games",
                         "2", "--save", folder.path().string()});
}

#ifdef __linux__
TEST(SavedSimulation, LeavesNothingOnAFullDiskAndCanBeRunAgain) {
    for (const support::DiskFault fault : {support::DiskFault::Write, support::DiskFault::Sync}) {
        const support::ScratchFolder folder;
        Transcript failed;
        {
            const support::FailingDisk disk(fault);
            failed = gamesSavedIn(folder);
        }
        expectOneErrorLine(failed, "cannot be written. The disk is full.");
        EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
        EXPECT_EQ(gamesSavedIn(folder).status, 0);
    }
}
#endif

TEST(SavedSimulation, CompletesFilesThatWereCutShort) {
    const support::ScratchFolder folder;
    ASSERT_EQ(gamesSavedIn(folder).status, 0);
    const std::string first = support::bytesOf(folder.path() / "game-1.vimanam");
    const std::string second = support::bytesOf(folder.path() / "game-2.vimanam");
    const std::filesystem::path empty = folder.file("game-1.vimanam", "");
    const std::filesystem::path half = folder.file("game-2.vimanam", second.substr(0, 200));
    EXPECT_EQ(gamesSavedIn(folder).status, 0);
    EXPECT_EQ(support::bytesOf(empty), first);
    EXPECT_EQ(support::bytesOf(half), second);

    const std::filesystem::path annotated = folder.file("game-1.vimanam", first + "# Mine\n");
    expectOneErrorLine(gamesSavedIn(folder), "game-1.vimanam is already there");
    EXPECT_EQ(support::bytesOf(annotated), first + "# Mine\n");
}

TEST(InputLines, AreReadUpToTheLimitAndRefusedPastIt) {
    const std::string longest(longestInputLine, ' ');
    const std::string twice = longest + '\n' + longest;
    for (const char* const command : {"moves", "hint"}) {
        expectPrinted(transcriptOf({command}, twice), "");
        expectOneErrorLine(transcriptOf({command}, '\n' + longest + " \n"),
                           "line 2: The line is too long. The limit is 65536 bytes.");
    }
}

TEST(InputLines, ThatNeverEndAreRefused) {
    struct Zeros : std::streambuf {
        int_type underflow() override {
            setg(&zero, &zero, &zero + 1);
            return 0;
        }
        char zero = 0;
    } zeros;
    std::istream in(&zeros);
    std::ostringstream out;
    std::ostringstream err;
    const int status = run({"moves"}, {in, out, err});
    expectOneErrorLine({status, out.str(), err.str()}, "line 1: The line is too long.");
}

}  // namespace
}  // namespace vimanam::cli
