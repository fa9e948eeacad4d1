#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

#include "gui/dialogs/sheet_dialog.h"
#include "gui/window_fixture.h"
#include "support/files.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class Preview : public WindowTest {
protected:
    void pasteTallies(const QString& text) {
        launch();
        choose("shellLab");
        QGuiApplication::clipboard()->setText(text);
        click("step2");
        click("paste");
    }
    void drop(const std::filesystem::path& path) const {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(QString::fromStdU16String(path.u16string()))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &release);
    }
    /// Clicks the column's header, and then the item of the menu that comes up.
    void markColumn(int column, const QString& item) const {
        QHeaderView* const header = find<QTableView>("table")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 12, 8});
        QWidget* const menu = QApplication::activePopupWidget();
        ASSERT_NE(menu, nullptr);
        for (QAction* const action : menu->findChildren<QAction*>()) {
            if (action->text().startsWith(item)) {
                action->trigger();
            }
        }
        menu->close();
    }
    void startChallenges() {
        launchAt("quick", "home,8,12/home,home,20 1", 2);
        press(Qt::Key_F9);
        waitUntil([this] { return navigator().dialogs().top() != nullptr; });
    }
    [[nodiscard]] Tally pooled() const { return model->classBook().current().pooled(); }

    const QString asha = "Group,0,1,2,3,4\nAsha,2,8,11,7,2\n";
    const support::ScratchFolder folder;
};

TEST_F(Preview, NothingJoinsTheClassUntilEnter) {
    pasteTallies(asha + "Total,2,8,11,7,2");
    EXPECT_THAT(textOf("outcome"), HasSubstr("1 group and 30 throws"));
    EXPECT_THAT(find<QTextEdit>("notes")->toPlainText().toStdString(),
                HasSubstr("Row 3, \"Total\""));
    EXPECT_EQ(throwsIn(pooled()), 0);
    press(Qt::Key_Return);
    EXPECT_EQ(pooled(), (Tally{2, 8, 11, 7, 2}));
    click("paste");
    EXPECT_THAT(textOf("outcome"), HasSubstr("replaces 1 group"));
}

TEST_F(Preview, EnterDoesNotGetPastADoubt) {
    pasteTallies("Group,0,1,2,3,4\nAsha,1,9,12,5,3\nNeem,,||,,,\nIdeal,1,4,6,4,1");
    for (const char* const answer : {"leaveOut", "agree"}) {
        press(Qt::Key_Return);
        EXPECT_EQ(throwsIn(pooled()), 0);
        click(answer);
    }
    press(Qt::Key_Return);
    EXPECT_EQ(pooled(), (Tally{2, 13, 18, 9, 4}));
}

TEST_F(Preview, TheTeacherCanRemarkTheColumnsAndTurnTheTable) {
    pasteTallies("Group,0,1,2,3,4\nAsha,1,8,11,7,3");
    click("turn");
    EXPECT_FALSE(find("accept")->isEnabled());
    click("turn");
    markColumn(1, "3 up");
    EXPECT_THAT(textOf("outcome"), HasSubstr("Two counts are marked as 3 up"));
    markColumn(1, "0, 1, 2… mouths down");
    click("accept");
    EXPECT_EQ(pooled(), (Tally{3, 7, 11, 8, 1}));
}

TEST_F(Preview, ADroppedFileIsPreviewedAsTalliesOrAsCards) {
    launch();
    drop(folder.file("class.CSV", asha.toStdString()));
    EXPECT_EQ(textOf("title"), "Are these your tallies?");
    launch();
    drop(folder.file("quiz.csv", "Q,A\nWhat is 6 x 7?,42"));
    EXPECT_EQ(textOf("title"), "Are these your cards?");
}

TEST_F(Preview, ThePastedDecksMarksHoldAfterARestart) {
    launch();
    QGuiApplication::clipboard()->setText("\tWhat is 6 x 7?\t48\t42\t");
    choose("pasteCards");
    markColumn(3, "Answer");
    EXPECT_THAT(textOf("outcome"), HasSubstr("Its answer is: 42"));
    click("accept");
    startChallenges();
    click("reveal");
    EXPECT_EQ(textOf("answer"), "42");
}

TEST_F(Preview, ADeckWithNoStoredMarksIsDealtUnlessItIsInDoubt) {
    launch();
    const std::filesystem::path deck = folder.file("old.csv", "Question,Answer\nWho threw?,Meena");
    model->settings().change(
        [&deck](Preferences& now) { now.cardFile = QString::fromStdU16String(deck.u16string()); });
    startChallenges();
    EXPECT_EQ(textOf("question"), "Who threw?");
    static_cast<void>(folder.file("old.csv", "What is 6 x 7?,48,42"));
    startChallenges();
    EXPECT_TRUE(navigator().dialogs().isOnTop<SheetDialog>());
}

}  // namespace
}  // namespace vimanam
