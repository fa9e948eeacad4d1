// Tests of the real program, run as a process.

#include <QFile>
#include <QProcess>
#include <QThread>

#include "app/storage/files.h"
#include "core/record.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class Program : public WindowTest {
protected:
    void start(const QString& flags, const char* platform = "offscreen") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.filePath("share"));
        environment.insert("XDG_CONFIG_HOME", home.filePath("config"));
        environment.insert("QT_QPA_PLATFORM", platform);
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home.path());
        process.start(VIMANAM_PROGRAM, flags.split(' '), QIODevice::ReadWrite | QIODevice::Text);
    }

    QProcess process;
};

TEST_F(Program, AMistakeGetsOneLineAndStatusTwoWithoutADisplay) {
    ASSERT_FALSE(writeAtomically(home.filePath("bad.vimanam"), "vimanam record 9\n"));
    const std::vector<std::pair<QString, std::string>> mistakes{
        {"--rules chess", "classic, quick"},
        {"--set coins=99", "1 to 12"},
        {"--players human,greedy", "beginner"},
        {"--players human,human,human", "2 players"},
        {"--speed warp", "slow, normal"},
        {"--seed x", "whole number"},
        {"--colour red", "--rules"},
        {"--language fr", "kn, ta"},
        {"--pack pack.txt", ".pdf"},
        {"--pack pack.pdf --lesson 3", "1 to 2"},
        {"gone.vimanam", "no such file"},
        {"bad.vimanam", "line 1: This game was saved by a newer"}};
    for (const auto& [flags, cause] : mistakes) {
        start(flags, "none");
        ASSERT_TRUE(process.waitForFinished());
        const QByteArray complaint = process.readAllStandardError();
        EXPECT_EQ(process.exitCode(), 2);
        EXPECT_EQ(complaint.count('\n'), 1);
        EXPECT_THAT(complaint.toStdString(), HasSubstr(cause));
    }
    start("--version", "none");
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.readAllStandardOutput().toStdString(), "vimanam " VIMANAM_VERSION "\n");
}

#ifdef Q_OS_LINUX
TEST_F(Program, APackForTwentyPairsNeedsNoDisplay) {
    start("--pack pack.pdf", "xcb");
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitCode(), 0);
    QFile pack(home.filePath("pack.pdf"));
    ASSERT_TRUE(pack.open(QIODevice::ReadOnly));
    EXPECT_EQ(pack.readAll().count("/MediaBox"), 10 + 4);
}

TEST_F(Program, WithNoDisplayItSaysSoInASentence) {
    start("--classroom", "xcb");
    ASSERT_TRUE(process.waitForFinished());
    const QByteArray complaint = process.readAllStandardError();
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(process.exitCode(), 1);
    EXPECT_EQ(complaint.count('\n'), 1);
    EXPECT_THAT(complaint.toStdString(), HasSubstr("There is no display"));
}
#endif

#ifdef Q_OS_LINUX  // Elsewhere the data folder cannot be moved by the environment.
TEST_F(Program, KilledAtRandomMomentsItGoesOnExactly) {
    const QString game = "--rules family --players beginner,beginner --seed 21";
    const GameStore store(home.filePath("share/vimanam/games"));
    const auto stored = [&store] {
        const std::vector<StoredFile> games = store.list();
        return games.empty() ? std::nullopt : std::optional(loadRecord(games.front().path));
    };
    Random random(22);
    int length = 0;
    for (int life = 0; life < 8; ++life) {
        start(game + " --continue --speed instant");
        waitUntil([&] {
            const std::optional<Match> now = stored();
            return now && now->length() > length;
        });
        QThread::usleep(random.below(15'000));
        process.kill();
        ASSERT_TRUE(process.waitForFinished());
        ASSERT_EQ(store.list().size(), 1U);
        length = stored().value().length();
    }

    // The same game, never interrupted.
    launch(game);
    waitUntil([&] { return match().length() >= length; });
    const Match survivor = stored().value();
    for (int index = 0; index < length; ++index) {
        ASSERT_TRUE(survivor.action(index) == match().action(index)) << index;
    }
}
#endif

}  // namespace
}  // namespace vimanam
