#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScreen>
#include <QStyleOptionComboBox>
#include <QTest>

#include "app/storage/files.h"
#include "core/record.h"
#include "gui/board/throw_strip.h"
#include "gui/material/teaching_material.h"
#include "gui/platform/screen_fit.h"
#include "gui/text_gauge.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class ClassroomTest : public WindowTest {
protected:
    /// As on a projector of 1024 by 768, whatever screen the tests have.
    void enterClassroom() const {
        press(Qt::Key_F5);
        QCoreApplication::processEvents();
        window->showNormal();
        window->resize(1024, 768);
        QCoreApplication::processEvents();
    }

    void expectReadable() const {
        QCoreApplication::processEvents();
        EXPECT_EQ(window->size(), QSize(1024, 768));
        EXPECT_THAT(TextGauge::textUnder(20, *window), IsEmpty());
    }

    void waitForDialog() const {
        waitUntil([this] { return navigator().dialogs().top() != nullptr; });
        settle();
    }

    void answerFileDialog(const QString& path) const {
        auto* const dialog = window->findChild<QFileDialog*>();
        ASSERT_NE(dialog, nullptr);
        emit dialog->fileSelected(path);
        delete dialog;
        controller().setHeld(Hold::FileDialog, false);
        window->activateWindow();
        waitUntil([this] { return window->isActiveWindow(); });
    }

    void clickStep(Seat seat, int step) const {
        const auto* const view = find<BoardView>("board");
        const Scene scene = view->scene();
        QTest::mouseClick(
            window->windowHandle(), Qt::LeftButton, {},
            view->mapTo(window.get(), scene.view.map(scene.squareAt(seat, step).centre).toPoint()));
    }
};

TEST_F(ClassroomTest, OneActionEntersAndOneLeavesAndNothingIsStored) {
    launch();
    model->settings().change([](Preferences& now) { now.theme = ThemeName::Dark; });
    window->setGeometry(0, 30, 800, 600);
    QCoreApplication::processEvents();
    const QRect before = window->geometry();
    click("classroom");
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_EQ(model->preferences().theme, ThemeName::Projector);
    EXPECT_EQ(Settings(home.filePath("settings/settings.ini"), model->saver()).preferences().theme,
              ThemeName::Dark);

    click("leaveClassroomButton");
    QCoreApplication::processEvents();
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_EQ(window->geometry(), before);
    EXPECT_EQ(model->preferences().theme, ThemeName::Dark);
}

TEST_F(ClassroomTest, AWindowOffItsScreenComesBackWhenTheScreensChange) {
    launch();
    window->move(5000, 5000);
    QScreen* const screen = QGuiApplication::primaryScreen();
    emit screen->geometryChanged(screen->geometry());
    QCoreApplication::processEvents();
    EXPECT_TRUE(screen->geometry().contains(window->geometry().center()));
}

TEST_F(ClassroomTest, TwoKeysPlayAWholeGame) {
    launch("--classroom --rules quick --players human,casual --seed 4");
    for (settle(); controller().phase() != Phase::Over; settle()) {
        const int before = match().cursor();
        const MoveList moves = match().moves();
        if (moves.size() > 1) {
            press(Qt::Key_PageUp);
            press(Qt::Key_PageUp);
        }
        press(Qt::Key_PageDown);
        ASSERT_GT(match().cursor(), before);
        if (moves.size() > 1) {
            ASSERT_TRUE(match().action(before) == Action(moves[1]));
        }
    }
}

TEST_F(ClassroomTest, MembersAreCalledInTurn) {
    launch("--seed 3");
    press(Qt::Key_F6);
    EXPECT_THROW(static_cast<void>(find("members1")), std::runtime_error);
    click("teamMembers");
    QTest::keyClicks(find("members1"), "Asha, <b>Ben");
    press(Qt::Key_Return);
    std::vector<std::string> calls;
    for (settle(); calls.size() < 3; settle()) {
        if (controller().phase() == Phase::AwaitingThrow && match().state().position.mover() == 0) {
            calls.push_back(textOf("headline"));
        }
        press(Qt::Key_PageDown);
    }
    EXPECT_THAT(calls,
                testing::ElementsAre(HasSubstr("Asha (Team 1)"), HasSubstr("<b>Ben (Team 1)"),
                                     HasSubstr("Asha (Team 1)")));
}

TEST_F(ClassroomTest, RiskSaysWhatItCounts) {
    launchAt("quick", "14,off,off+/20,off,off+ 2", -1);
    press(Qt::Key_R);
    EXPECT_THAT(textOf("risks"), HasSubstr("15/64 (23%)"));
    EXPECT_EQ(textOf("heading"), "Risk from one throw");
    click("wholeTurn");
    waitUntil([this] { return textOf("risks") != "Counting the ways…"; });
    EXPECT_THAT(textOf("risks"), HasSubstr("249/1024 (24%)"));
    EXPECT_EQ(textOf("heading"), "Risk with extra throws");
}

TEST_F(ClassroomTest, ATeachersCardHidesItsAnswerAndAFailureForfeits) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    const QString deck = home.filePath("cards.csv");
    ASSERT_FALSE(writeAtomically(deck, "Question;Answer;Seconds\nWhat is <b>2 + 2?;Four;600\n"));
    choose("ownCards");
    answerFileDialog(deck);
    EXPECT_THAT(textOf("outcome"), HasSubstr("gives 1 card."));
    press(Qt::Key_Return);
    waitForDialog();
    EXPECT_EQ(textOf("question"), "What is <b>2 + 2?");
    EXPECT_EQ(textOf("answer"), "");
    press(Qt::Key_1);
    press(Qt::Key_Space);
    EXPECT_EQ(match().cursor(), 1);
    press(Qt::Key_PageDown);
    press(Qt::Key_PageUp);
    EXPECT_EQ(textOf("answer"), "");
    press(Qt::Key_PageDown);
    EXPECT_EQ(textOf("answer"), "Four");
    press(Qt::Key_PageUp);
    settle();
    EXPECT_THAT(recordText(match()), HasSubstr("forfeits"));
    EXPECT_THAT(textOf("note"), HasSubstr("failed the challenge"));
}

TEST_F(ClassroomTest, TheTeachersCardsAreRememberedAndAMissingFileIsExplained) {
    const QString deck = home.filePath("My Cards.csv");
    ASSERT_FALSE(writeAtomically(deck, "Question,Answer\nWho threw?,Meena\n"));
    launch();
    choose("ownCards");
    answerFileDialog(deck);
    press(Qt::Key_Return);

    launchAt("quick", "home,8,12/home,home,20 1", 2);
    press(Qt::Key_F9);
    waitForDialog();
    EXPECT_EQ(textOf("question"), "Who threw?");

    ASSERT_TRUE(QFile::remove(deck));
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    press(Qt::Key_F9);
    EXPECT_THAT(textOf("text"), HasSubstr("My Cards.csv"));
    press(Qt::Key_Return);
    waitForDialog();
    EXPECT_TRUE(find("done")->isEnabled());
}

TEST_F(ClassroomTest, TheWindowOpensAsItWasLeftButNeverInFullScreen) {
    launch();
    window->resize(800, 640);
    window->close();
    launch("--classroom");
    window->close();
    launch();
    const MainWindow next(*model);
    EXPECT_EQ(next.size(), QSize(800, 640));
}

TEST_F(ClassroomTest, ACardOutlivesAVisitToAnotherPage) {
    launchAt("amdavad", "0,5,5,6/0,0,0,11 2", 3);
    press(Qt::Key_F9);
    waitForDialog();
    const std::string card = textOf("question");
    press(Qt::Key_F7);
    click("back");
    waitForDialog();
    EXPECT_EQ(textOf("question"), card);
    click("done");
    settle();
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
}

TEST_F(ClassroomTest, AnImpossiblePositionIsRefusedAndAPossibleOneSavedAndPlayed) {
    launchAt("quick", "home,8,12/home,home,20 1", -1);
    press(Qt::Key_F8);
    QCoreApplication::processEvents();
    clickStep(0, 12);
    clickStep(0, 32);
    EXPECT_THAT(textOf("advice"), HasSubstr("the gate is shut"));
    EXPECT_FALSE(find("play")->isEnabled());
    EXPECT_FALSE(find("save")->isEnabled());
    click("gate1");
    for (const char* const list : {"place", "mover", "nextThrow", "nextThrow"}) {
        QTest::keyClick(find(list), Qt::Key_Down);
    }
    click("save");
    answerFileDialog(home.filePath("set.vimanam"));
    click("play");
    settle();
    EXPECT_EQ(positionNow(), "home,8,33+/home,home,20 2");
    EXPECT_EQ(match().state().pending, Throw{2});
    EXPECT_TRUE(loadRecord(home.filePath("set.vimanam")).state() == match().state());
}

TEST_F(ClassroomTest, EveryPreparedAnswerWaitsToBeAskedFor) {
    launch();
    enterClassroom();
    click("preparedPositionsButton");
    const std::vector<PreparedPosition> positions = preparedPositions();
    ASSERT_GE(positions.size(), 8U);
    for (const PreparedPosition& each : positions) {
        EXPECT_EQ(textOf("question"), each.question);
        EXPECT_EQ(textOf("answer"), "");
        press(Qt::Key_PageDown);
        EXPECT_EQ(textOf("answer"), each.answer);
        expectReadable();
        press(Qt::Key_PageDown);
    }
    click("reveal");
    click("play");
    EXPECT_TRUE(match().state() == positions.front().match.state());
    press(Qt::Key_F7);
    EXPECT_EQ(textOf("answer"), "");
}

TEST_F(ClassroomTest, NoTextOfAnyGameIsUnderTwentyPixels) {
    for (const char* const flags :
         {"--rules classic --players human,human",
          "--rules amdavad --players human,human,human,human",
          "--rules coil-short --players human,human,human,human,human,human"}) {
        SCOPED_TRACE(flags);
        launch(QString("--seed 2 ") + flags);
        settle();
        EXPECT_THAT(TextGauge::textUnder(20, *window), testing::Not(IsEmpty()));
        enterClassroom();
        press(Qt::Key_N);
        press(Qt::Key_R);
        for (int presses = 0; presses < 64; ++presses) {
            press(Qt::Key_PageDown);
            settle();
            if (presses % 9 == 0) {
                expectReadable();
            }
        }
        press(Qt::Key_F9);
        while (!controller().isHeld(Hold::Challenge)) {
            press(Qt::Key_PageDown);
            settle();
        }
        waitForDialog();
        expectReadable();
        press(Qt::Key_F8);
        expectReadable();
    }
}

TEST_F(ClassroomTest, ACardsClockWaitsToBeStartedAndStopsWhileHelpCoversIt) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    press(Qt::Key_F9);
    waitForDialog();
    EXPECT_EQ(find<QAbstractButton>("pause")->text(), "Start the clock");
    press(Qt::Key_PageDown);
    EXPECT_EQ(find<QAbstractButton>("pause")->text(), "Stop the clock");
    press(Qt::Key_F1);
    press(Qt::Key_Escape);
    EXPECT_EQ(find<QAbstractButton>("pause")->text(), "Start the clock");
}

TEST_F(ClassroomTest, TheTableOfThrowsCutsNoWordShort) {
    for (const char* const rules : {"quick", "family", "amdavad", "coil", "coil-short"}) {
        launch(QString("--players human,human --rules ") + rules);
        enterClassroom();
        model->settings().changeForNow([](Preferences& now) { now.throwTable = true; });
        QCoreApplication::processEvents();
        const auto words = TextGauge::textUnder(1000, *window->findChild<ThrowStrip*>());
        EXPECT_THAT(words, testing::Not(IsEmpty())) << rules;
        EXPECT_THAT(words, testing::Each(testing::Not(HasSubstr("…")))) << rules;
    }
}

TEST_F(ClassroomTest, TheEditorsListsCutNoChoiceShort) {
    const auto expectChoicesFit = [this] {
        QCoreApplication::processEvents();
        for (const char* const name : {"game", "piece", "place", "mover", "nextThrow"}) {
            const auto* const list = find<QComboBox>(name);
            QStyleOptionComboBox option;
            option.initFrom(list);
            const QRect room = list->style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                             QStyle::SC_ComboBoxEditField, list);
            for (int index = 0; index < list->count(); ++index) {
                const QString choice = list->itemText(index);
                EXPECT_LT(list->fontMetrics().horizontalAdvance(choice), room.width())
                    << choice.toStdString();
            }
        }
    };
    for (const char* const rules : {"family", "amdavad", "coil-short"}) {
        launch(QString("--players human,human --rules ") + rules);
        window->resize(1024, 768);
        press(Qt::Key_F8);
        expectChoicesFit();
        enterClassroom();
        expectChoicesFit();
    }
}

TEST_F(ClassroomTest, CancellingAGameForTeamsLeavesTheLastChoices) {
    launch();
    choose("classGame");
    ASSERT_NE(navigator().dialogs().top(), nullptr);
    press(Qt::Key_Escape);
    ASSERT_EQ(navigator().dialogs().top(), nullptr);
    EXPECT_TRUE(model->settings().lastChoice().setup == standardChoice().setup);
}

TEST_F(ClassroomTest, WhatIsUnfoldedInNewGameComesIntoSight) {
    launch();
    enterClassroom();
    choose("classGame");
    click("teamMembers");
    EXPECT_EQ(find("members1")->visibleRegion().boundingRect(), find("members1")->rect());
    find<QAbstractButton>("fold")->click();
    QCoreApplication::processEvents();
    EXPECT_GT(find("houseRules")->visibleRegion().boundingRect().height(), 100);
    EXPECT_LE(find("houseRules")->visibleRegion().boundingRect().top(), 1);
}

TEST_F(ClassroomTest, AWindowThatBeganForAClassComesBackWithRoomForItsTitle) {
    launch();
    MainWindow next(*model);
    model->settings().changeForNow([](Preferences& now) { now.classroom = true; });
    next.show();
    model->settings().changeForNow([](Preferences& now) { now.classroom = false; });
    EXPECT_GE(next.geometry().top(), usualFrame.top());
}

}  // namespace
}  // namespace vimanam
