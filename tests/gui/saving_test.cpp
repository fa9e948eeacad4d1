#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QToolTip>

#include "app/learn/results_file.h"
#include "app/storage/files.h"
#include "app/wording/names.h"
#include "core/record.h"
#include "gui/file_dialog.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class SavingInTheWindow : public WindowTest {
protected:
    void throwOnce() const {
        settle();
        press(Qt::Key_Space);
        settle();
        ASSERT_GT(match().length(), 0);
    }
    void saveAs(const QString& name) const {
        choose("saveAs");
        answerFileDialog(*window, home.filePath(name));
        waitUntil([this] { return window->isActiveWindow(); });
    }
};

TEST_F(SavingInTheWindow, QuittingAsksWhileAGameIsUnsavedAndSavesItOnceItCan) {
    const QString obstacle = home.filePath("data");
    ASSERT_FALSE(writeAtomically(obstacle, "a file in the folder's place"));
    launch("--players human,human");
    throwOnce();
    EXPECT_THAT(textOf("noticeText"), HasSubstr("We could not save your game."));
    EXPECT_FALSE(window->close());
    EXPECT_EQ(textOf("title"), "Quit without saving?");
    click("cancel");
    QFile::remove(obstacle);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(recordText(loadRecord(model->autosaver().path())), recordText(match()));
}

TEST_F(SavingInTheWindow, WhoeverIsAskedMayStillQuit) {
    ASSERT_FALSE(writeAtomically(home.filePath("data"), "a file in the folder's place"));
    launch("--players human,human");
    throwOnce();
    ASSERT_FALSE(window->close());
    click("accept");
    waitUntil([this] { return !window->isVisible(); });
}

TEST_F(SavingInTheWindow, PlayingInACopyIsAnnounced) {
    launch();
    AppModel other(model->folders());
    other.start(standardChoice());
    model->resume(other.autosaver().path());
    EXPECT_THAT(textOf("noticeText"), HasSubstr("playing in a copy"));
}

TEST_F(SavingInTheWindow, ANameGetsItsExtensionAndReplacesNothingUnasked) {
    launch("--players human,human");
    saveAs("Class 7.B");
    const QString path = home.filePath("Class 7.B.vimanam");
    ASSERT_TRUE(QFile::exists(path));
    throwOnce();
    saveAs("Class 7.B");
    EXPECT_THAT(textOf("text"), HasSubstr("Class 7.B.vimanam"));
    click("cancel");
    EXPECT_EQ(loadRecord(path).length(), 0);
    saveAs("Class 7.B");
    click("accept");
    EXPECT_GT(loadRecord(path).length(), 0);
}

TEST_F(SavingInTheWindow, TheChooserStartsInTheLastRunsFolder) {
    launch("--players human,human");
    QDir(home.path()).mkdir("stick");
    saveAs("stick/final");
    quit();
    QFileDialog().setDirectory(QDir::root());  // Qt itself remembers one for the process.
    launch();
    choose("open");
    auto* const dialog = window->findChild<QFileDialog*>();
    EXPECT_EQ(dialog->directory().dirName(), "stick");
    dialog->reject();
}

TEST_F(SavingInTheWindow, QuittingInClassroomModeLeavesTheColoursAsTheyWere) {
    launch();
    model->settings().change([](Preferences& now) { now.theme = ThemeName::Dark; });
    choose("classroomMode");
    ASSERT_EQ(model->preferences().theme, ThemeName::Projector);
    ASSERT_TRUE(window->close());
    launch();
    EXPECT_EQ(model->preferences().theme, ThemeName::Dark);
}

TEST_F(SavingInTheWindow, ADamagedClassFromTodayIsNamed) {
    const QString path = home.filePath("data/classes/7B.vimanam-class");
    ASSERT_FALSE(makeFolderFor(path));
    ASSERT_FALSE(writeAtomically(path, "vimanam class 1\nshells: 6\ngroup: 1 2"));
    launch();
    choose("shellLab");
    click("step2");
    EXPECT_THAT(textOf("noticeText"), HasSubstr("7B.vimanam-class, cannot be read"));
}

class LimitsInTheWindow : public WindowTest {
protected:
    /// Returns what is said about it.
    static std::string pasteInto(QLineEdit* box, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        box->paste();
        return QToolTip::text().toStdString();
    }
};

TEST_F(LimitsInTheWindow, TooMuchIsRefusedWholeWithAWord) {
    launch();
    choose("newGame");
    auto* const name = find<QLineEdit>("name");
    name->insert("Meena");
    EXPECT_THAT(pasteInto(name, QString(3000, 'a')), HasSubstr("up to 100 letters"));
    EXPECT_EQ(name->text(), "Meena");

    click("teamMembers");
    auto* const members = find<QLineEdit>("members1");
    EXPECT_THAT(pasteInto(members, QString("Arun\n").repeated(1000)), HasSubstr("200 members"));
    EXPECT_EQ(members->text(), "");
    pasteInto(members, (QString(longestName, 'b') + '\n').repeated(mostMembers));
    click("accept");
    EXPECT_EQ(std::ssize(match().setup().seats[0].members), mostMembers);

    choose("shellLab");
    click("classes");
    EXPECT_THAT(pasteInto(find<QLineEdit>("name"), QString(30'000, 'a')), HasSubstr("too long"));
    EXPECT_EQ(model->classBook().current().name, "");
}

TEST_F(LimitsInTheWindow, StoredNamesPastThemSurviveOtherChangesToThePlayers) {
    launch();
    GameChoice choice = standardChoice();
    SeatSetup& team = choice.setup.seats[0];
    team.name = std::string(30'000, 'a');
    team.members.assign(1000, "Arun");
    model->start(choice);
    choose("players");
    EXPECT_EQ(find<QLineEdit>("name")->text().size(), longestName);
    click("real");
    click("accept");
    team.realThrows = true;
    EXPECT_TRUE(match().setup().seats[0] == team);
}

TEST_F(LimitsInTheWindow, ManyPeoplesResultsComeAPageAtATime) {
    launch();
    Results results;
    for (int person = 1; person <= 25; ++person) {
        results.push_back({.started = "then",
                           .seed = results.size(),
                           .game = "vimanam",
                           .name = "Pupil " + std::to_string(person)});
    }
    const ResultsFile file(model->folders().data);
    ASSERT_FALSE(makeFolderFor(file.path()));
    ASSERT_FALSE(writeAtomically(file.path(), QByteArray::fromStdString(resultsText(results))));
    const auto peopleShown = [this] {
        return navigator().dialogs().top()->findChildren<QWidget*>("playLevel").size();
    };
    choose("results");
    EXPECT_EQ(peopleShown(), 20);
    click("offer");
    EXPECT_EQ(peopleShown(), 5);
}

}  // namespace
}  // namespace vimanam
