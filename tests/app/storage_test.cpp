#include <QDir>
#include <QFile>

#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "app/storage/past_games_model.h"
#include "core/record.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace vimanam {
namespace {

using Storage = ModelTest;

std::string savedText(const QString& path) {
    return recordText(loadRecord(path));
}

TEST_F(Storage, EveryActionAndUndoIsOnDiskAtOnce) {
    start(Player::Human);
    for (int action = 0; action < 30; ++action) {
        act(controller(), 1);
        ASSERT_EQ(savedText(model->autosaver().path()), recordText(match()));
    }
    controller().undo();
    const State pending = match().state();
    const QString path = model->autosaver().path();
    model.reset();
    model = anotherCopy();
    model->resume(model->store().latestUnfinished().value().first.path);
    EXPECT_TRUE(match().state() == pending);
    EXPECT_EQ(match().undos, 1);
    EXPECT_EQ(model->autosaver().path(), path);
}

TEST_F(Storage, TwoCopiesNeverWriteOrDeleteEachOthersGame) {
    start(Player::Human);
    act(controller(), 9);
    const QString path = model->autosaver().path();
    const std::unique_ptr<AppModel> other = anotherCopy();
    other->resume(path);
    EXPECT_FALSE(PastGamesModel(other->store()).remove(0));
    act(other->controller(), 9);
    EXPECT_EQ(savedText(path), recordText(match()));
    EXPECT_EQ(savedText(other->autosaver().path()), recordText(other->controller().match()));
}

TEST_F(Storage, PlayingOnFromAnOpenedFileLeavesItAlone) {
    start(Player::Human);
    act(controller(), 9);
    const QString path = home.filePath("mine.vimanam");
    ASSERT_FALSE(saveRecord(path, match()));
    const std::string original = recordText(match());
    model->open(path);
    act(controller(), 9);
    EXPECT_EQ(savedText(path), original);
    EXPECT_EQ(savedText(model->autosaver().path()), recordText(match()));
}

TEST_F(Storage, AFinishedGameSurvivesUndoAndBranching) {
    start(Player::Beginner);
    act(controller(), 10'000);
    const QString path = model->autosaver().path();
    const std::string finished = recordText(match());
    controller().undo();
    EXPECT_EQ(savedText(path), finished);
    model->resume(path);
    model->branch(10);
    act(controller(), 4);
    EXPECT_EQ(savedText(path), finished);
    EXPECT_EQ(model->store().list().size(), 3U);
}

TEST_F(Storage, AGameLeftBeforeItsFirstThrowIsNotKept) {
    start(Player::Human);
    start(Player::Human);
    EXPECT_EQ(model->store().list().size(), 1U);
    model = anotherCopy();
    EXPECT_TRUE(model->store().list().empty());
}

#ifdef Q_OS_UNIX
TEST_F(Storage, AFullDiskWarnsOnceAndKeepsTheLastGoodSave) {
    start(Player::Human);
    act(controller(), 9);
    const std::string good = recordText(match());
    int warnings = 0;
    QObject::connect(&model->autosaver(), &Autosaver::failed, [&warnings] { ++warnings; });

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{good.size() / 2, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    act(controller(), 9);
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_EQ(warnings, 1);
    EXPECT_EQ(savedText(model->autosaver().path()), good);
    act(controller(), 1);
    EXPECT_EQ(savedText(model->autosaver().path()), recordText(match()));
}
#endif

TEST_F(Storage, AFolderThatCannotBeMadeWarnsOnceAndPlayGoesOn) {
    ASSERT_FALSE(writeAtomically(model->folders().data, "a file in the folder's place"));
    int warnings = 0;
    QObject::connect(&model->autosaver(), &Autosaver::failed, [&warnings] { ++warnings; });
    start(Player::Human);
    act(controller(), 9);
    EXPECT_EQ(warnings, 1);
    EXPECT_GE(match().cursor(), 9);
}

TEST_F(Storage, ADamagedSaveIsPassedOverAndListedWithItsCause) {
    start(Player::Human);
    act(controller(), 3);
    ASSERT_FALSE(writeAtomically(model->store().folder() + "/zzz.vimanam", "rubbish"));
    EXPECT_EQ(model->store().latestUnfinished().value().first.path, model->autosaver().path());
    const PastGamesModel games(model->store());
    EXPECT_TRUE(games.entry(0).result.contains("not a Vimanam game"));
    EXPECT_EQ(games.entry(1).players, "Player 1 and Player 2");
}

TEST_F(Storage, SettingsOfVersionOneOpenWhole) {
    const Settings settings(VIMANAM_TESTS_DIR "/fixtures/settings-1.ini");
    const Preferences& read = settings.preferences();
    EXPECT_EQ(read.speed, Speed::Fast);
    EXPECT_EQ(read.theme, ThemeName::Dark);
    EXPECT_TRUE(!read.moveGuides && !read.routeArrows && read.winChances);
    EXPECT_TRUE(read.automation.throws && read.automation.forcedMoves);
    EXPECT_EQ(read.coached, (std::set<Seat>{0, 2}));
    EXPECT_EQ(read.cardFile, "/media/USB stick/My Cards.csv");
    EXPECT_TRUE(read.maximised && read.windowSize == QSize(1200, 800));
    EXPECT_EQ(settings.lastChoice().setup.rules.seats(), 3);
    EXPECT_EQ(settings.lastChoice().setup.seats[0].name, "மீனா");
    EXPECT_EQ(settings.lastChoice().first, std::nullopt);
}

TEST_F(Storage, DamagedSettingsReadAsDefaultsAndCanBeWrittenAgain) {
    const QString path = home.filePath("damaged.ini");
    ASSERT_FALSE(writeAtomically(
        path, "\xFF\xFE[[[\nspeed=warp\n[General]\ntheme=7\n[newGame]\nrecord=x\nfirst=-9"));
    Settings settings(path);
    EXPECT_TRUE(settings.preferences() == Preferences{});
    EXPECT_TRUE(settings.lastChoice().setup == standardChoice().setup);
    settings.change([](Preferences& now) { now.speed = Speed::Slow; });
    EXPECT_EQ(Settings(path).preferences().speed, Speed::Slow);
}

TEST_F(Storage, AFlagIsNotRememberedAndAnotherCopysSettingSurvives) {
    const std::unique_ptr<AppModel> other = anotherCopy();
    other->settings().change([](Preferences& now) { now.winChances = true; });
    model->settings().changeForNow([](Preferences& now) { now.speed = Speed::Instant; });
    model->settings().change([](Preferences& now) { now.moveGuides = false; });
    const Preferences stored = anotherCopy()->preferences();
    EXPECT_EQ(stored.speed, Speed::Normal);
    EXPECT_TRUE(stored.winChances && !stored.moveGuides);
}

}  // namespace
}  // namespace vimanam
