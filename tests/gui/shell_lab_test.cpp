#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QSlider>
#include <QToolTip>

#include "app/storage/files.h"
#include "classroom/class_file.h"
#include "gui/file_dialog.h"
#include "gui/lab/figure.h"
#include "gui/lab/lab_page.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "gui/widgets/fitted_button.h"
#include "gui/widgets/fitted_label.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;
using testing::Not;

class ShellLab : public WindowTest {
protected:
    void openLab(const QString& flags = {}) {
        launch(flags);
        choose("shellLab");
    }
    [[nodiscard]] ClassBook& book() const { return model->classBook(); }
    [[nodiscard]] std::string shown() const {
        return find("figure")->accessibleDescription().toStdString();
    }
    void typeKeys(std::string_view keys) const {
        for (const char key : keys) {
            press(key == '\n'   ? Qt::Key_Return
                  : key == '\t' ? Qt::Key_Tab
                                : static_cast<Qt::Key>(key));
        }
    }
    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        click("step2");
        click("paste");
        press(Qt::Key_Return);
    }
    void pageDown(int times) const {
        for (int time = 0; time < times; ++time) {
            press(Qt::Key_PageDown);
        }
    }

    /// 209 of 360 landings are mouth up.
    const QString twoGroups = "Tigers\t0\t2\t4\t9\t9\t5\t1\nಹುಲಿ\t0\t1\t5\t9\t9\t5\t1\n";
};

TEST_F(ShellLab, EveryKeyIsOnDiskAndComesBackAfterARestart) {
    openLab();
    typeKeys("1\n\n\n12");
    pageDown(1);
    typeKeys("1\n2 7\t9\n8\n3\n0\n14");
    const ShellClass saved = readClass(nativePath(book().path()));
    EXPECT_EQ(saved.predictions, Tally({1, 0, 0, 12, 0, 0, 0}));
    EXPECT_EQ(saved.pooled(), Tally({15, 2, 7, 9, 8, 3, 0}));
    openLab();
    EXPECT_TRUE(book().current() == saved);
}

TEST_F(ShellLab, ANameTypedFirstInANewRowIsItsName) {
    openLab();
    click("step2");
    typeKeys("ASHA\n1 2 7 9 8 3 0\n7B\n0 4 6 10 7 2 1\n4 STARS\n0 3 8X 8 6 4 1\n");
    EXPECT_TRUE(book().current().groups == (std::vector<Group>{{"asha", {1, 2, 7, 9, 8, 3, 0}},
                                                               {"7b", {0, 4, 6, 10, 7, 2, 1}},
                                                               {"4 stars", {0, 3, 8, 8, 6, 4, 1}}}))
        << classText(book().current());
}

TEST_F(ShellLab, AGroupsNameStopsAtItsLimitAndSaysSo) {
    openLab();
    click("step2");
    typeKeys(std::string(longestGroupName + 1, 'A'));
    EXPECT_EQ(book().current().groups.at(0).name, std::string(longestGroupName, 'a'));
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("too long"));
}

TEST_F(ShellLab, TheVerdictFirstNamesTheGroupsToCheck) {
    openLab();
    paste(twoGroups + "Lotus\t0\t2\t9\t9\t66\t3\t1");
    click("step5");
    EXPECT_THAT(textOf("caption"), testing::StartsWith("First check the counts of Lotus"));
    click("reveal");
    EXPECT_THAT(textOf("caption"), testing::StartsWith("First check the counts of Lotus"));
}

TEST_F(ShellLab, TheClickerGoesOnAfterEnterInTheLastPrediction) {
    openLab();
    typeKeys("1\n2\n3\n4\n5\n6\n7\n");
    pageDown(1);
    EXPECT_EQ(book().current().predictions, Tally({1, 2, 3, 4, 5, 6, 7}));
    EXPECT_TRUE(find("table")->hasFocus());
}

TEST_F(ShellLab, AClickerRevealsTheTheoryOnlyStepByStep) {
    openLab();
    paste(twoGroups);
    pageDown(1);
    EXPECT_THAT(shown(), HasSubstr("60 real throws"));
    EXPECT_THAT(shown(), Not(HasSubstr("Fair shells")));
    click("theory");
    EXPECT_THAT(shown(), HasSubstr("Fair shells"));

    pageDown(5);
    EXPECT_THAT(shown(), HasSubstr("1,000 pretend throws"));
    EXPECT_THAT(shown(), Not(HasSubstr("Fair shells")));
    EXPECT_EQ(throwsIn(book().current().pooled()), 60);
    pageDown(2);
    EXPECT_EQ(shown(), "");
    pageDown(4);
    EXPECT_THAT(shown(), testing::EndsWith("3 mouths up: 20 ways"));
    press(Qt::Key_PageUp);
    EXPECT_THAT(shown(), testing::EndsWith("2 mouths up: 15 ways"));
    pageDown(4);
    EXPECT_THAT(textOf("caption"), HasSubstr("20 in 64"));

    pageDown(1);
    EXPECT_FALSE(find<Figure>("figure")->drawing());
    pageDown(1);
    EXPECT_THAT(textOf("caption"), HasSubstr("209 out of 360"));
    pageDown(1);
    EXPECT_FALSE(find<Figure>("figure")->drawing());
    pageDown(1);
    EXPECT_THAT(shown(), HasSubstr("With 4 shells the average move is 2.5 squares."));
    find<QSlider>("bend")->setValue(75);
    EXPECT_THAT(shown(), HasSubstr("With 4 shells the average move is 3.0 squares."));
}

TEST_F(ShellLab, WhatTheClassReadsNeedsNoShrinkingOnAProjector) {
    openLab();
    model->settings().changeForNow([](Preferences& now) { now.classroom = true; });
    window->showNormal();
    window->resize(1024, 768);
    waitUntil([this] { return Look::of(window.get()).smallestText() == 20; });
    paste(twoGroups);
    click("step1");
    for (int view = 0; view < 21; ++view) {
        settle();
        const auto expectFullSize = [](const QWidget* widget, const QString& text, QSize margins) {
            if (widget->isVisible()) {
                EXPECT_GE(fittedFont(widget->font(), text, widget->size() - margins, 1).pixelSize(),
                          20)
                    << text.toStdString();
            }
        };
        for (const FittedLabel* const label : window->findChildren<FittedLabel*>()) {
            expectFullSize(label, label->text(), {0, 0});
        }
        for (const FittedButton* const button : window->findChildren<FittedButton*>()) {
            expectFullSize(button, button->text(), {10, 2});
        }
        pageDown(1);
    }
    EXPECT_EQ(textOf("title"), "What if the dice change?");
}

TEST_F(ShellLab, ABadPasteNamesItsRowAndChangesNothing) {
    openLab();
    paste(twoGroups);
    paste("Group,0,1,2,3,4,5,6\nLions,1,2,many,9,8,3,0");
    EXPECT_THAT(textOf("question"), HasSubstr("Row 2"));
    EXPECT_EQ(book().current().groups.size(), 2U);
    click("cancel");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(book().current().groups.empty());
}

TEST_F(ShellLab, ARemovedGroupLeavesTheOthersTheirNumbersAndComesBackWithUndo) {
    openLab();
    paste(twoGroups);
    const ShellClass before = book().current();
    click("removeGroup");
    ASSERT_EQ(book().current().groups.size(), 2U);
    EXPECT_TRUE(book().current().groups.back() == before.groups.back());
    EXPECT_EQ(book().current().pooled(), ShellClass{.groups = {before.groups.back()}}.pooled());
    click("undoEdit");
    EXPECT_TRUE(readClass(nativePath(book().path())) == before);
}

TEST_F(ShellLab, TheNextClassBeginsAfreshAndTheLastCanBeOpened) {
    openLab();
    paste(twoGroups);
    click("step4");
    click("revealAll");
    click("classes");
    click("nextClass");
    EXPECT_THAT(find<QListWidget>("saved")->item(0)->text().toStdString(), HasSubstr("60 throws"));
    click("accept");
    EXPECT_TRUE(book().current().groups.empty());
    click("step4");
    EXPECT_EQ(shown(), "");
    click("classes");
    click("openClass");
    EXPECT_EQ(book().current().groups.size(), 2U);
}

TEST_F(ShellLab, AnotherClassIsDeletedOnlyAfterAsking) {
    openLab();
    paste(twoGroups);
    const QString path = book().path();
    click("classes");
    click("nextClass");
    click("deleteClass");
    click("cancel");
    EXPECT_TRUE(QFile::exists(path));
    click("deleteClass");
    click("accept");
    EXPECT_FALSE(QFile::exists(path));
    EXPECT_EQ(find<QListWidget>("saved")->count(), 0);
}

TEST_F(ShellLab, AClassThatCannotBeSavedIsNotLeftWithoutAsking) {
    launch();
    const QString folder = home.filePath("data/classes");
    QDir().mkpath(home.filePath("data"));
    ASSERT_FALSE(writeAtomically(folder, "a file in the folder's place"));
    choose("shellLab");
    paste(twoGroups);
    EXPECT_THAT(textOf("noticeText"), HasSubstr("We could not save your class."));
    EXPECT_FALSE(window->close());
    EXPECT_EQ(textOf("title"), "Quit without saving?");
    click("cancel");
    click("classes");
    click("nextClass");
    EXPECT_EQ(textOf("title"), "This class is not saved");
    click("cancel");
    QFile::remove(folder);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(readClass(nativePath(book().path())).groups.size(), 2U);
}

TEST_F(ShellLab, ExportsReadBack) {
    openLab();
    paste(twoGroups);
    const std::vector<Group> groups = book().current().groups;
    choose("exportPicture");
    answerFileDialog(*window, home.filePath("chart"));
    EXPECT_EQ(QImage(home.filePath("chart.png")).size(), QSize(2400, 1600));
    choose("exportTallies");
    answerFileDialog(*window, home.filePath("tallies"));
    book().startNext();
    click("step2");
    click("openSheet");
    answerFileDialog(*window, home.filePath("tallies.csv"));
    press(Qt::Key_Return);
    EXPECT_TRUE(book().current().groups == groups);
}

TEST_F(ShellLab, LeadsBackToTheGameOrOnToOneWithOurShells) {
    openLab();
    click("leave");
    EXPECT_FALSE(window->findChild<LabPage*>()->isVisible());
    openLab("--rules quick --players human,human");
    click("leave");
    EXPECT_TRUE(navigator().isPlaying());
    choose("shellLab");
    paste(twoGroups);
    click("step5");
    click("reveal");
    click("play");
    click("accept");
    EXPECT_TRUE(navigator().isPlaying());
    EXPECT_EQ(match().setup().rules.preset().name, "quick");
    EXPECT_EQ(match().setup().rules.value("mouth"), 58);
}

}  // namespace
}  // namespace vimanam
