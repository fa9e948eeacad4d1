// The second promise: whatever a user stored with a release opens whole.

#include <gmock/gmock.h>

#include <QString>

#include <filesystem>
#include <optional>
#include <string>

#include "app/app_model.h"
#include "app/lab/class_book.h"
#include "app/learn/counted_games.h"
#include "app/learn/results_file.h"
#include "app/storage/files.h"
#include "app/storage/past_games_model.h"
#include "core/record.h"
#include "support/qt_printing.h"
#include "support/release.h"

namespace vimanam {
namespace {

/// The program over a copy of the folders that the window of release 1.0 wrote.
class ReleasedHome : public testing::Test {
protected:
    [[nodiscard]] Folders copiedFolders() const {
        std::filesystem::copy(support::releaseFile("home"), scratch.path(),
                              std::filesystem::copy_options::recursive);
        const QString home = QString::fromStdU16String(scratch.path().u16string());
        return {home + "/data", home + "/settings"};
    }

    [[nodiscard]] QString gamePath(const QString& name) const {
        return folders.data + "/games/2026-12-26-" + name + ".vimanam";
    }

    support::ScratchFolder scratch;
    Folders folders = copiedFolders();
    AppModel model{folders};
};

TEST_F(ReleasedHome, EveryGameIsListedWithAllThatItsFileSays) {
    const PastGamesModel games(model.store());
    ASSERT_EQ(games.rowCount({}), 3);
    int finished = 0;
    for (int row = 0; row < 3; ++row) {
        const PastGamesModel::Entry& entry = games.entry(row);
        ASSERT_TRUE(entry.match) << entry.result.toStdString();
        EXPECT_EQ(recordText(*entry.match), support::bytesOf(nativePath(entry.path)));
        finished += entry.match->state().isOver() ? 1 : 0;
    }
    EXPECT_EQ(finished, 1);
    EXPECT_TRUE(model.store().latestUnfinished());
}

TEST_F(ReleasedHome, AnUnfinishedGameGoesOnWithItsThrowOnTheMat) {
    model.resume(gamePath("110348-75efa491"));
    const Match& match = model.controller().match();
    EXPECT_EQ(match.setup().seats[0].name, "மீனா");
    EXPECT_EQ(match.state().throws, 8);
    EXPECT_EQ(match.state().pending, Throw{1});
    EXPECT_EQ(match.undos, 1);
}

TEST_F(ReleasedHome, EachSeedStillGivesTheThrowsThatWereMade) {
    for (const StoredFile& file : model.store().list()) {
        const Match stored = loadRecord(file.path);
        Match again(stored.setup());
        for (int index = 0; index < stored.length(); ++index) {
            const bool isThrow = !again.state().pending;
            again.play(isThrow ? Action(Toss{again.nextThrow()}) : stored.action(index));
            ASSERT_TRUE(again.action(index) == stored.action(index)) << index;
        }
    }
}

TEST_F(ReleasedHome, TheClassOpensWithItsHalfTypedGroup) {
    ClassBook book(ClassStore(folders.data + "/classes"), model.saver());
    ASSERT_EQ(book.store().list().size(), 1U);
    book.open(book.store().list().front().path);
    const ShellClass expected{.name = "Class 7B",
                              .predictions = {2, 0, 0, 9, 0, 0, 0},
                              .groups = {{"Asha and Zoë", {1, 2, 7, 9, 8, 3, 0}},
                                         {"Peacocks", {0, 4, 6, {}, {}, {}, {}}}}};
    EXPECT_EQ(book.current(), expected);
}

TEST_F(ReleasedHome, TheResultIsReadAndItsGameDoesNotCountTwice) {
    const ResultsFile file(folders.data);
    EXPECT_FALSE(file.add(resultsOf(loadRecord(gamePath("110234-b4d751f2")))));
    EXPECT_THAT(file.read(), testing::ElementsAre(GameResult{"2026-12-26T11:02:34Z", 8, "vimanam",
                                                             Player::Beginner, Ending::Lost, ""}));
}

TEST_F(ReleasedHome, TheSettingsAndTheLastChoiceHold) {
    const Preferences& preferences = model.preferences();
    EXPECT_EQ(preferences.speed, Speed::Fast);
    EXPECT_EQ(preferences.theme, ThemeName::Dark);
    EXPECT_TRUE(preferences.winChances);
    EXPECT_TRUE(preferences.muted);
    EXPECT_TRUE(preferences.reducedMotion);
    EXPECT_THAT(preferences.coached, testing::ElementsAre(0));
    EXPECT_EQ(preferences.windowSize, QSize(1024, 738));

    const GameChoice& choice = model.settings().lastChoice();
    EXPECT_EQ(choice.setup.rules.preset().name, "amdavad");
    EXPECT_EQ(choice.setup.seats[0].name, "மீனா");
    EXPECT_EQ(choice.setup.seats[1].player, Player::Casual);
    EXPECT_EQ(choice.first, 0);
}

}  // namespace
}  // namespace vimanam
