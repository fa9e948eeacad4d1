#include "app/storage/saver.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <chrono>
#include <filesystem>
#include <functional>

#include "app/learn/results_file.h"
#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "core/record.h"
#include "support/failing_disk.h"
#include "support/files.h"

namespace vimanam {
namespace {

class Saving : public ModelTest {
protected:
    /// Plays a little, and returns the game's file.
    QString begun(Player second = Player::Human) {
        start(second);
        act(controller(), 9);
        return model->autosaver().path();
    }
    static std::string textIn(const QString& path) { return recordText(loadRecord(path)); }
    [[nodiscard]] QString trouble() const { return model->saver().trouble(); }
};

TEST_F(Saving, AFolderThatCannotBeMadeWarnsOnceAndIsTriedAgainUnasked) {
    ASSERT_FALSE(writeAtomically(model->folders().data, "a file in the folder's place"));
    int warnings = 0;
    QObject::connect(&model->saver(), &Saver::troubleChanged, [&warnings] { ++warnings; });
    begun();
    EXPECT_EQ(warnings, 1);
    EXPECT_THAT(trouble().toStdString(), testing::StartsWith("We could not save your game. "));
    EXPECT_GE(match().cursor(), 9);

    QFile::remove(model->folders().data);
    auto* const retry = model->saver().findChild<QTimer*>();
    ASSERT_TRUE(retry->isActive());
    retry->start(0);
    QCoreApplication::processEvents();
    EXPECT_EQ(trouble(), "");
    EXPECT_FALSE(retry->isActive());
    EXPECT_EQ(textIn(model->autosaver().path()), recordText(match()));
}

TEST_F(Saving, AGameWithNoThrowsIsNotMissed) {
    ASSERT_FALSE(writeAtomically(model->folders().data, "a file in the folder's place"));
    start(Player::Human);
    EXPECT_TRUE(model->saver().flush());
}

TEST_F(Saving, GoesOnAfterTheDataFolderIsDeleted) {
    const QString path = begun();
    std::error_code lockIsOpen;
    std::filesystem::remove_all(nativePath(model->folders().data), lockIsOpen);
    ASSERT_FALSE(QFile::exists(path));
    act(controller(), 1);
    EXPECT_EQ(textIn(path), recordText(match()));
    EXPECT_TRUE(removeStored(path)) << "It is locked again.";
}

TEST_F(Saving, NeverWritesOverWhatACopyThatIgnoredTheLockWrote) {
    const QString path = begun();
    const std::string theirs = recordText(match()) + "# Played on elsewhere\n";
    ASSERT_FALSE(writeAtomically(path, QByteArray::fromStdString(theirs)));
    int copies = 0;
    QObject::connect(&model->saver(), &Saver::copied, [&copies] { ++copies; });
    act(controller(), 4);
    EXPECT_EQ(support::bytesOf(nativePath(path)), theirs);
    EXPECT_EQ(textIn(model->autosaver().path()), recordText(match()));
    EXPECT_EQ(copies, 1);
}

constexpr auto otherComputersLock = "4321\nvimanam\nlibrary-pc\nits-id\nits-boot\n";

TEST_F(Saving, ALockThatWasLeftBehindIsTakenOver) {
    const QString path = begun();
    for (const QByteArray lock : {otherComputersLock, "", "rubbish"}) {
        for (const std::chrono::minutes age :
             {std::chrono::minutes(-3), std::chrono::minutes(9999)}) {
            controller().close();
            ASSERT_FALSE(writeAtomically(path + ".lock", lock));
            support::redate(nativePath(path + ".lock"), age);
            support::redate(nativePath(path), age);
            model->resume(path);
            act(controller(), 1);
            EXPECT_EQ(model->autosaver().path(), path) << lock.toStdString();
        }
    }
    controller().close();
    ASSERT_FALSE(writeAtomically(path + ".lock", ""));
    EXPECT_FALSE(removeStored(path));
    EXPECT_TRUE(QDir(model->store().folder()).isEmpty());
}

TEST_F(Saving, AnotherComputersLockStandsWhileItsGameIsBeingPlayed) {
    const QString path = begun();
    controller().close();
    ASSERT_FALSE(writeAtomically(path + ".lock", otherComputersLock));
    support::redate(nativePath(path + ".lock"), std::chrono::hours(-1));
    EXPECT_TRUE(removeStored(path));
    EXPECT_TRUE(QFile::exists(path));
}

TEST_F(Saving, LocksHoldBothWaysAgainstThoseOfVersionOneHoweverOld) {
    const QString path = begun();
    QLockFile theirs(path + ".lock");
    theirs.setStaleLockTime(0);
    EXPECT_FALSE(theirs.tryLock());
    controller().close();
    ASSERT_TRUE(theirs.tryLock());
    support::redate(nativePath(path), std::chrono::days(-3));
#ifndef Q_OS_WIN  // There a held lock cannot be opened to be redated.
    support::redate(nativePath(path + ".lock"), std::chrono::days(-3));
#endif
    EXPECT_TRUE(removeStored(path));
    model->resume(path);
    act(controller(), 1);
    EXPECT_NE(model->autosaver().path(), path);
}

#ifdef __linux__
class SavingOnAFailingDisk : public Saving, public testing::WithParamInterface<support::DiskFault> {
protected:
    /// Checks come after this, since the fault may silence the test's own output.
    static void whileFailing(const std::function<void()>& work) {
        const support::FailingDisk disk(GetParam());
        work();
    }
};
INSTANTIATE_TEST_SUITE_P(Faults, SavingOnAFailingDisk,
                         testing::Values(support::DiskFault::Write, support::DiskFault::Sync));

TEST_P(SavingOnAFailingDisk, WarnsOnceAndKeepsTheLastGoodSave) {
    const QString path = begun();
    const std::string good = recordText(match());
    int warnings = 0;
    QObject::connect(&model->saver(), &Saver::troubleChanged, [&warnings] { ++warnings; });
    whileFailing([this] { act(controller(), 9); });
    EXPECT_EQ(warnings, 1);
    EXPECT_EQ(trouble(), "We could not save your game. The disk is full.");
    EXPECT_EQ(textIn(path), good);
    act(controller(), 1);
    EXPECT_EQ(textIn(path), recordText(match()));
    EXPECT_EQ(trouble(), "");
}

TEST_P(SavingOnAFailingDisk, GamesThatEndedAndTheirResultsAreSavedOnceThereIsRoom) {
    std::vector<std::string> ended;
    whileFailing([&] {
        for (const int seed : {1, 2}) {
            start(Player::Beginner, seed);
            act(controller(), 4);
            controller().resign(0);
            ended.push_back(recordText(match()));
        }
        controller().close();
    });
    EXPECT_EQ(trouble(), "We could not save 2 games and your results. The disk is full.");
    EXPECT_TRUE(model->saver().flush());
    std::vector<std::string> stored;
    for (const StoredFile& game : model->store().list()) {
        stored.push_back(textIn(game.path));
    }
    EXPECT_THAT(stored, testing::UnorderedElementsAreArray(ended));
    EXPECT_EQ(ResultsFile(model->folders().data).read().size(), 2U);
    EXPECT_EQ(QDir(model->store().folder()).entryList(QDir::Files | QDir::Hidden).size(), 2);
}

TEST_P(SavingOnAFailingDisk, AGameThatWasLeftUnsavedIsResumedWithItsLatestMoves) {
    const QString path = begun();
    controller().close();
    std::string latest;
    whileFailing([&] {
        model->resume(path);
        act(controller(), 5);
        latest = recordText(match());
        controller().close();
        model->resume(path);
    });
    EXPECT_EQ(recordText(match()), latest);
    EXPECT_TRUE(model->saver().flush());
    EXPECT_EQ(textIn(path), latest);
    EXPECT_EQ(model->store().list().size(), 1U);
}

TEST_P(SavingOnAFailingDisk, DeletingNeedsNoRoomAndIsForGood) {
    const QString earlier = begun();
    const QString inHand = begun();
    ASSERT_FALSE(writeAtomically(earlier + ".lock", ""));
    int failures = 0;
    whileFailing([&] {
        act(controller(), 2);
        for (const QString& path : {earlier, inHand}) {
            model->autosaver().release(path);
            failures += removeStored(path) ? 1 : 0;
        }
    });
    EXPECT_EQ(failures, 0);
    EXPECT_TRUE(model->saver().flush());
    EXPECT_TRUE(QDir(model->store().folder()).isEmpty());
}

TEST_P(SavingOnAFailingDisk, SettingsKeepTheirFileAndAreSavedLater) {
    Settings& settings = model->settings();
    settings.change([](Preferences& now) { now.speed = Speed::Fast; });
    whileFailing([&settings] {
        settings.change([](Preferences& now) { now.muted = true; });
        settings.change([](Preferences& now) { now.largerText = true; });
    });
    EXPECT_EQ(trouble(), "We could not save your settings. The disk is full.");
    EXPECT_TRUE(anotherCopy()->preferences() == Preferences{.speed = Speed::Fast});
    EXPECT_TRUE(model->saver().flush());
    EXPECT_TRUE(anotherCopy()->preferences() == settings.preferences());
}
#endif

}  // namespace
}  // namespace vimanam
