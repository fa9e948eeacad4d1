#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

#include "core/record.h"
#include "gui/file_dialog.h"
#include "gui/material/teaching_material.h"
#include "gui/teach/game_break_dialog.h"
#include "gui/text_gauge.h"
#include "gui/widgets/tick_list.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class Teaching : public WindowTest {
protected:
    void showClassroom() {
        launch();
        press(Qt::Key_F3);
    }

    /// Forward, but out of a game at once.
    void clickOn() const {
        if (navigator().isAtGame()) {
            settle();
            press(Qt::Key_PageUp);
            ASSERT_TRUE(navigator().dialogs().isOnTop<GameBreakDialog>());
        }
        press(Qt::Key_PageDown);
    }

    void type(const QString& field, const QString& text) const {
        find<QLineEdit>(field)->setText(text);
    }
};

TEST_F(Teaching, EachLessonRunsFromFirstStepToLastByClickerAlone) {
    showClassroom();
    for (const LessonPlan& plan : lessonPlans()) {
        press(Qt::Key_PageDown);
        std::vector<std::string> steps;
        for (int presses = 0; presses < 60 && !navigator().isAtHub(); ++presses) {
            if (steps.empty() || steps.back() != textOf("lessonStep")) {
                steps.push_back(textOf("lessonStep"));
            }
            clickOn();
        }
        ASSERT_EQ(steps.size(), plan.steps.size()) << plan.name;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            EXPECT_THAT(steps[step], testing::EndsWith(plan.steps[step].title));
        }
        EXPECT_FALSE(model->preferences().risk);
        EXPECT_THAT(textOf("status"), HasSubstr("end of the lesson"));
        press(Qt::Key_PageDown);
        EXPECT_TRUE(navigator().isAtHub());
        press(Qt::Key_PageUp);
    }
    EXPECT_EQ(positionNow(), "9,12,16/9,12,16 1");
}

TEST_F(Teaching, NothingSaysSixtyFourBeforeItIsCountedAndThePlaceOutlivesARestart) {
    showClassroom();
    click("shellsTile");
    while (!textOf("lessonStep").ends_with("Count the ways")) {
        clickOn();
        EXPECT_THAT(TextGauge::textUnder(1000, *window),
                    testing::Each(testing::Not(testing::ContainsRegex("64.* at "))));
    }
    showClassroom();
    click("shellsTile");
    EXPECT_EQ(textOf("lessonStep"), "Step 7 of 10: Count the ways");
}

TEST_F(Teaching, ALessonsGameAndOneOnTheFloorWaitForEachOther) {
    showClassroom();
    click("shellsTile");
    while (!navigator().isAtGame()) {
        clickOn();
    }
    settle();
    press(Qt::Key_Space);
    settle();
    const std::string lessons = recordText(match());

    press(Qt::Key_F3);
    click("floorTile");
    click("accept");
    settle();
    press(Qt::Key_2);
    settle();
    const std::string floors = recordText(match());

    press(Qt::Key_F3);
    click("shellsTile");
    EXPECT_EQ(recordText(match()), lessons);
    press(Qt::Key_F3);
    click("floorTile");
    click("resume");
    EXPECT_EQ(recordText(match()), floors);
}

TEST_F(Teaching, TheBoardStaysStillWhileAClassAsksForMore) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    model->settings().changeForNow([](Preferences& now) { now.classroom = true; });
    const auto corners = [this] {
        QCoreApplication::processEvents();
        window->grab();
        return std::pair(pointOfStep(0, 0), pointOfStep(0, 21));
    };
    corners();
    const auto before = corners();
    for (const int key : {Qt::Key_N, Qt::Key_R, Qt::Key_T, Qt::Key_R}) {
        press(key);
        EXPECT_TRUE(corners() == before) << key;
    }
}

TEST_F(Teaching, TheThrowStaysInViewBesideTheRiskInLargerText) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    model->settings().changeForNow(
        [](Preferences& now) { now.classroom = now.largerText = now.risk = true; });
    window->showNormal();
    window->resize(1024, 768);
    waitUntil([this] { return window->size() == QSize(1024, 768); });
    window->grab();
    EXPECT_NO_THROW(std::ignore = find("mat"));
}

TEST_F(Teaching, AMistypedThrowCanBeTakenBackAfterItsMoveHasPlayedItself) {
    asNewcomer = true;
    showClassroom();
    click("floorTile");
    click("accept");
    settle();
    press(Qt::Key_2);
    waitUntil([this] { return match().cursor() == 2; });
    settle();
    click("undo");
    EXPECT_EQ(match().cursor(), 0);
}

TEST_F(Teaching, ATeachersQuestionJoinsTheListWithTheExactRiskAndTravelsAsAFile) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    press(Qt::Key_F8);
    click("ask");
    type("heading", "<b>Mine</b>");
    type("question", "Which is safer? #1");
    click("useRisk");
    click("accept");
    EXPECT_EQ(textOf("question"), "Which is safer? #1");
    click("reveal");
    EXPECT_THAT(textOf("answer"), HasSubstr("15/64"));
    choose("worksheets");
    const QListWidget* const offered = find<QListWidget>("positions");
    EXPECT_THAT(tickedRows(*offered), testing::ElementsAre(offered->count() - 1));
    press(Qt::Key_Escape);
    choose("exportPosition");
    answerFileDialog(*window, home.filePath("mine"));

    ASSERT_TRUE(QDir(home.filePath("data")).removeRecursively());
    launch();
    press(Qt::Key_F7);
    choose("importPosition");
    answerFileDialog(*window, home.filePath("mine.vimanam"));
    EXPECT_EQ(textOf("title"), "<b>Mine</b>");
    EXPECT_EQ(allPositions(model->positionShelf()).positions.size(),
              preparedPositions().size() + 1);
}

TEST_F(Teaching, ACardCanBeWrittenAndTheOthersSkipped) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    ASSERT_FALSE(model->cardBox().change([](CardEdits& edits) {
        for (const Card& card : standardCards()) {
            edits.skipped.insert(card.text);
        }
        edits.skipped.erase(standardCards().front().text);
    }));
    choose("cards");
    find<QListWidget>("cards")->item(0)->setCheckState(Qt::Unchecked);
    click("write");
    type("text", "Name a river.");
    click("accept");
    click("accept");
    EXPECT_EQ(model->cardBox().read().appliedTo(standardCards()).size(), 1U);
    press(Qt::Key_F9);
    waitUntil([this] { return navigator().dialogs().top() != nullptr; });
    EXPECT_EQ(textOf("question"), "Name a river.");
}

TEST_F(Teaching, HumanAmdavadTakesBackAThrowUnderACardAndEndsWithARanking) {
    const auto waitForDialog = [this] {
        waitUntil([this] { return navigator().dialogs().top() != nullptr; });
    };
    showClassroom();
    click("floorTile");
    find<QSpinBox>("teams")->setValue(2);
    find<QComboBox>("cards")->setCurrentIndex(1);
    click("accept");
    settle();
    press(Qt::Key_1);
    waitForDialog();
    press(Qt::Key_Backspace);
    waitUntil([this] { return controller().phase() == Phase::AwaitingRealThrow; });
    EXPECT_EQ(match().cursor(), 0);
    for (const int key : {Qt::Key_3, Qt::Key_2}) {
        press(key);
        waitForDialog();
        click("done");
        settle();
        press(Qt::Key_1);
        settle();
    }
    EXPECT_EQ(textOf("walk"), "Team 2, walk from C1 to A1.");
    click("finish");
    waitForDialog();
    EXPECT_EQ(textOf("title"), "Team 1 wins!");
}

}  // namespace
}  // namespace vimanam
