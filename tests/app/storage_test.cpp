#include <QDir>
#include <QFile>

#include <chrono>

#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "app/storage/past_games_model.h"
#include "core/record.h"
#include "support/files.h"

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
    int copies = 0;
    QObject::connect(&other->saver(), &Saver::copied, [&copies] { ++copies; });
    other->resume(path);
    EXPECT_EQ(copies, 1);
    EXPECT_TRUE(PastGamesModel(other->store()).remove(0).value().contains("another window"));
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
    const Settings settings(VIMANAM_TESTS_DIR "/fixtures/settings-1.ini", model->saver());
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
    Settings settings(path, model->saver());
    EXPECT_TRUE(settings.preferences() == Preferences{});
    EXPECT_TRUE(settings.lastChoice().setup == standardChoice().setup);
    settings.change([](Preferences& now) { now.speed = Speed::Slow; });
    EXPECT_EQ(Settings(path, model->saver()).preferences().speed, Speed::Slow);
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

TEST_F(Storage, WhatAListenerChangesForNowIsNotRemembered) {
    Settings& settings = model->settings();
    QObject::connect(&settings, &Settings::changed, [&settings] {
        settings.changeForNow([](Preferences& now) { now.theme = ThemeName::Projector; });
    });
    settings.change([](Preferences& now) { now.classroom = now.muted = true; });
    ASSERT_EQ(settings.preferences().theme, ThemeName::Projector);
    EXPECT_EQ(anotherCopy()->preferences().theme, ThemeName::Cloth);
    EXPECT_TRUE(anotherCopy()->preferences().muted);
}

TEST_F(Storage, TheLastFolderIsRemembered) {
    model->settings().rememberFolder("/media/ಶಾಲೆ, 7.B");
    EXPECT_EQ(anotherCopy()->settings().lastFolder(), "/media/ಶಾಲೆ, 7.B");
}

TEST_F(Storage, AFileDatedInTheFutureDoesNotHideTodaysGame) {
    const auto gameDated = [this](std::chrono::hours fromNow) {
        start(Player::Human);
        act(controller(), 3);
        QString path = model->autosaver().path();
        support::redate(nativePath(path), fromNow);
        return path;
    };
    const QStringList expected{gameDated({}), gameDated(std::chrono::hours(6)),
                               gameDated(std::chrono::days(-3)), gameDated(std::chrono::days(400))};
    QStringList listed;
    for (const StoredFile& game : model->store().list()) {
        listed << game.path;
    }
    EXPECT_EQ(listed, expected);
    EXPECT_EQ(model->store().latestUnfinished().value().first.path, expected.front());
}

TEST(FileNames, GetTheirSuffixWhateverDotsTheyHave) {
    EXPECT_EQ(withSuffix("a.b/Class 7.B", {"vimanam"}), "a.b/Class 7.B.vimanam");
    EXPECT_EQ(withSuffix("final.", {"vimanam"}), "final.vimanam");
    EXPECT_EQ(withSuffix("vimanam", {"vimanam"}), "vimanam.vimanam");
    EXPECT_EQ(withSuffix("final.VIMANAM", {"vimanam"}), "final.VIMANAM");
    EXPECT_EQ(withSuffix("board.svg", {"png", "svg"}), "board.svg");
    EXPECT_EQ(withSuffix("board", {"png", "svg"}), "board.png");
}

}  // namespace
}  // namespace vimanam
