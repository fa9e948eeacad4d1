// The first promise, for the window's own command line.

#include <gmock/gmock.h>

#include <QProcess>

#include <string>

#include "support/release.h"

namespace vimanam {
namespace {

TEST(ReleasedFlags, AreAllStillInTheHelp) {
    QProcess process;
    process.start(VIMANAM_PROGRAM, {"--help"});
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitCode(), 0);
    const std::string now = process.readAllStandardOutput().toStdString();
    const std::string then = support::bytesOf(support::releaseFile("help/vimanam.txt"));
    EXPECT_THAT(support::entriesOfHelp(then), testing::Contains("--continue"));
    EXPECT_THAT(support::entriesOfHelp(now), testing::IsSupersetOf(support::entriesOfHelp(then)));
}

}  // namespace
}  // namespace vimanam
