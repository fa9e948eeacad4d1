#include "app/lab/class_book.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QTemporaryDir>

#include "app/lab/chart.h"
#include "app/lab/class_game.h"
#include "app/lab/lab_words.h"
#include "app/lab/tally_model.h"
#include "app/storage/files.h"
#include "classroom/class_file.h"
#include "games/catalogue.h"
#include "support/failing_disk.h"
#include "support/files.h"
#include "support/qt_printing.h"

namespace vimanam {
namespace {

class Classes : public testing::Test {
protected:
    void name(const std::string& text) {
        book.change([&](ShellClass& into) { into.name = text; }, "name");
    }
    void takeIn(const std::string& csv) {
        const Spreadsheet sheet = parseSpreadsheet(csv);
        book.takeIn(talliesFrom(sheet, proposeTallies(sheet)));
    }
    [[nodiscard]] ShellClass onDisk() const { return readClass(nativePath(book.path())); }

    QTemporaryDir home;
    ClassStore store{home.filePath("classes")};
    Saver saver;
    ClassBook book{store, saver};
};

TEST_F(Classes, AnyNameStaysInOneFileInsideTheFolder) {
    for (const std::string& typed :
         std::vector<std::string>{"7", "7B", "../../7B", "a/b\\c:*?\"<>|", ".", "CON", "%1 <b>",
                                  "ಏಳನೇ ತರಗತಿ", QString(200, u'த').toStdString(), "🐚", ""}) {
        name(typed);
        ASSERT_EQ(store.list().size(), 1U) << typed;
        EXPECT_EQ(store.list().front().path, book.path());
        EXPECT_EQ(onDisk().name, typed);
    }
    EXPECT_EQ(QDir(home.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    EXPECT_EQ(fileStem("ಏಳನೇ ತರಗತಿ"), "ಏಳನೇ ತರಗತಿ");
    EXPECT_EQ(fileStem("../7B: कक्षा?"), "7B कक्षा");
}

TEST_F(Classes, TheNextClassKeepsTheLastEvenWithTheSameName) {
    name("7B");
    takeIn("Tigers,1,2,7,9,8,3,0");
    const ShellClass first = book.current();
    const QString path = book.path();
    book.startNext();
    EXPECT_EQ(store.list().size(), 1U);
    EXPECT_FALSE(book.canUndo());
    name("7B");
    EXPECT_EQ(store.list().size(), 2U);
    EXPECT_TRUE(book.current().groups.empty());
    book.open(path);
    EXPECT_TRUE(book.current() == first);
}

TEST_F(Classes, ASecondCopyWritesToAFileOfItsOwn) {
    takeIn("Tigers,1,2,7,9,8,3,0");
    ClassBook other(store, saver);
    other.open(book.path());
    other.change([](ShellClass& into) { into.groups.clear(); });
    EXPECT_NE(other.path(), book.path());
    EXPECT_EQ(onDisk().groups.size(), 1U);
}

TEST_F(Classes, ADamagedFileChangesNothing) {
    takeIn("Tigers,1,2,7,9,8,3,0");
    const QString damaged = store.folder() + "/bad.vimanam-class";
    const QByteArray bytes = "vimanam class 1\nshells: 6\ngroup: 1 2";
    ASSERT_FALSE(writeAtomically(damaged, bytes));
    EXPECT_THROW(book.open(damaged), InputError);
    EXPECT_TRUE(onDisk() == book.current());
    EXPECT_EQ(QFileInfo(damaged).size(), bytes.size());
}

TEST_F(Classes, AClassIsSavedAgainAfterItsFolderIsDeleted) {
    name("7B");
    std::error_code lockIsOpen;
    std::filesystem::remove_all(nativePath(store.folder()), lockIsOpen);
    takeIn("Tigers,1,2,7,9,8,3,0");
    EXPECT_TRUE(onDisk() == book.current());
}

TEST_F(Classes, OneDatedInTheFutureDoesNotHideTodays) {
    name("Next year");
    support::redate(nativePath(book.path()), std::chrono::days(400));
    EXPECT_FALSE(store.latestOfToday());
    book.startNext();
    name("Today");
    EXPECT_EQ(store.latestOfToday().value().path, book.path());
}

#ifdef __linux__
class ClassesOnAFailingDisk : public Classes,
                              public testing::WithParamInterface<support::DiskFault> {};
INSTANTIATE_TEST_SUITE_P(Faults, ClassesOnAFailingDisk,
                         testing::Values(support::DiskFault::Write, support::DiskFault::Sync));

TEST_P(ClassesOnAFailingDisk, KeepTheOldFileAndTheNewCounts) {
    takeIn("Tigers,1,2,7,9,8,3,0");
    const ShellClass good = book.current();
    bool flushed = true;
    {
        const support::FailingDisk disk(GetParam());
        takeIn("Lions,0,3,7,9,8,3,0");
        name("Renamed");
        flushed = book.flush();
    }
    EXPECT_EQ(saver.trouble(), "We could not save your class. The disk is full.");
    EXPECT_FALSE(flushed);
    EXPECT_TRUE(onDisk() == good);
    EXPECT_TRUE(book.flush());
    EXPECT_EQ(onDisk().groups.size(), 2U);
    EXPECT_EQ(store.list().size(), 1U);
}
#endif

TEST_F(Classes, ASheetSetsTheThrowsAskedOnlyOfAnEmptyClass) {
    takeIn("A,1,2,3,4,5,3,2\nB,2,1,3,4,5,3,2");
    EXPECT_EQ(book.current().throwsAsked, 20);
    takeIn("C,1,2,3,4,5,3,7\nD,2,1,3,4,5,3,7");
    EXPECT_EQ(book.current().throwsAsked, 20);
    EXPECT_THAT(progressText(book.current()).toStdString(),
                testing::EndsWith("90 throws. Check the totals of 2 groups."));
}

TEST_F(Classes, AClassNeverGrowsTooLargeToReadBack) {
    EXPECT_THROW(book.takeIn({6, {{std::string(600'000, 'a'), {1, 2, 3, 4, 5, 6, 7}}}}),
                 InputError);
    EXPECT_TRUE(book.current().groups.empty());
}

TEST_F(Classes, TheTableTakesCountsInAnyScriptAndUndoesACellAtATime) {
    TallyModel table(book);
    const auto type = [&table](int column, const QString& text) {
        return table.setData(table.index(0, column), text, Qt::EditRole);
    };
    EXPECT_TRUE(type(1, "೧"));
    EXPECT_TRUE(type(1, "೧೨"));
    EXPECT_TRUE(type(2, "२"));
    EXPECT_TRUE(type(2, "२०"));
    for (const char* const wrong : {"-1", "1.5", "x", "²", "100001", "99999999999999"}) {
        EXPECT_FALSE(type(3, wrong)) << wrong;
    }
    EXPECT_EQ(table.rowCount(), 2);
    EXPECT_EQ(onDisk().pooled(), Tally({12, 20, 0, 0, 0, 0, 0}));
    EXPECT_EQ(table.index(0, 8).data().toString(), "32: 2 too many");
    book.undo();
    EXPECT_EQ(onDisk().pooled(), Tally({12, 0, 0, 0, 0, 0, 0}));
    book.undo();
    EXPECT_EQ(table.rowCount(), 1);
}

TEST_F(Classes, AChartShowsOneGroupBesideTheClass) {
    takeIn("A,1,2,7,9,8,3,0\nB,0,4,5,15,4,1,1");
    const Chart counts = classChart(book.current(), 1, {});
    EXPECT_FALSE(counts.theory);
    EXPECT_EQ(counts.series[0].labels[3], "24");
    EXPECT_EQ(counts.series[1].labels[3], "15");
    const Chart shares = classChart(book.current(), 1, {.shares = true, .theory = true});
    EXPECT_EQ(shares.series[0].labels[3], "40%");
    EXPECT_EQ(shares.series[1].labels[3], "50%");
    EXPECT_DOUBLE_EQ(shares.theory.value().values[3], 20.0 / 64);
    EXPECT_DOUBLE_EQ(classChart(book.current(), {}, {.theory = true}).theory.value().values[3],
                     60 * 20.0 / 64);
}

TEST(LabVerdict, FollowsTheInterval) {
    using testing::HasSubstr;
    const auto verdict = [](const Tally& tally) { return verdictText(tally).toStdString(); };
    EXPECT_THAT(verdict({10, 60, 150, 200, 150, 60, 10}), testing::EndsWith("may well be fair."));
    EXPECT_THAT(verdict({4, 37, 138, 276, 311, 187, 47}), testing::EndsWith("landing mouth up."));
    EXPECT_THAT(verdict({47, 187, 311, 276, 138, 37, 4}), testing::EndsWith("mouth down."));
    EXPECT_THAT(verdict({300, 0, 0, 0, 0, 0, 300}), HasSubstr("odd shape"));
    EXPECT_THAT(verdict({0, 0, 0, 0, 0, 0, 2}), HasSubstr("too few throws"));
    EXPECT_EQ(intervalTexts({.low = 0.5002, .high = 0.53}).first, "50.1%");
}

TEST(ClassGame, HasTheClassesShellsWhateverWasPlayedBefore) {
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            for (const int shells : {4, 6}) {
                const GameChoice before{vimanam::Setup(RuleSet(catalogue(), preset.name))};
                const Match match = newMatch(choiceWithShells(before, shells, 57), 1);
                EXPECT_EQ(match.rules().dice().kind(), DiceKind::Cowries) << preset.name;
                EXPECT_EQ(match.rules().dice().count(), shells) << preset.name;
                EXPECT_EQ(match.setup().rules.value("mouth"), 57);
            }
        }
    }
    const GameChoice quick{vimanam::Setup(RuleSet(catalogue(), "quick"))};
    EXPECT_EQ(choiceWithShells(quick, 6, 57).setup.rules.preset().name, "quick");
}

}  // namespace
}  // namespace vimanam
