#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QWheelEvent>

#include "gui/play/summary_dialog.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

class Keys : public WindowTest {
protected:
    /// As the system sends the key with that PC scan code, in a layout that puts `sign` on it.
    void pressInPlace(quint32 scanCode, QChar sign, Qt::KeyboardModifiers held = {}) const {
#ifndef Q_OS_WIN
        scanCode += 8;
#endif
        QKeyEvent key(QEvent::KeyPress, sign.toUpper().unicode(), held, scanCode, 0, 0, sign);
        QCoreApplication::sendEvent(window->windowHandle(), &key);
    }

    void typeText(std::string_view text) const {
        for (const char letter : text) {
            QTest::keyClick(window->windowHandle(), letter);
        }
    }

    void beginWinningMove() {
        launchAt("quick", "35,off,off+/home,home,1 1", 1);
        model->settings().changeForNow([](Preferences& now) { now.speed = Speed::Slow; });
        press(Qt::Key_1);
        ASSERT_TRUE(match().state().isOver());
        ASSERT_TRUE(gamePage().presenter().isAnimating());
    }

    [[nodiscard]] bool summaryShows() const {
        settle();
        return navigator().dialogs().isOnTop<SummaryDialog>();
    }

    void enterClassroomMode() const {
        model->settings().changeForNow([](Preferences& now) { now.classroom = true; });
    }
};

TEST_F(Keys, LookingBackDuringTheWinningMoveBringsTheSummary) {
    for (const int key : {Qt::Key_Left, Qt::Key_Home, Qt::Key_PageUp}) {
        beginWinningMove();
        press(key);
        EXPECT_TRUE(summaryShows()) << key;
    }
}

TEST_F(Keys, TheSummaryWaitsForWhateverCoveredTheWinningMove) {
    beginWinningMove();
    press(Qt::Key_F1);
    gamePage().presenter().hurry();
    EXPECT_FALSE(summaryShows());
    press(Qt::Key_Escape);
    EXPECT_TRUE(summaryShows());
    press(Qt::Key_Escape);
    EXPECT_FALSE(summaryShows());

    beginWinningMove();
    controller().browse(0);
    press(Qt::Key_End);
    EXPECT_TRUE(summaryShows());
}

TEST_F(Keys, ANameInTheLabKeepsItsFirstLetter) {
    launch();
    choose("shellLab");
    click("step2");
    auto* const table = find<QTableView>("table");
    int row = 0;
    for (const char* const name : {"meena", "tigers"}) {
        table->setCurrentIndex(table->model()->index(row, 0));
        typeText(name);
        press(Qt::Key_Return);
        EXPECT_EQ(model->classBook().current().groups.at(row++).name, name);
    }
    EXPECT_FALSE(model->preferences().muted);
    EXPECT_FALSE(model->preferences().throwTable);
}

#ifndef Q_OS_MACOS
TEST_F(Keys, TheNumberRowPlaysOnAzerty) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    const Move second = match().moves()[1];
    pressInPlace(3, u'é');
    EXPECT_TRUE(match().action(1) == Action(second));

    launchAt("quick", "home,0,7/home,home,1 1", 4);
    pressInPlace(3, u'2', Qt::ShiftModifier);
    EXPECT_TRUE(match().action(1) == Action(second));
}

TEST_F(Keys, LettersOfOtherScriptsStandForTheLatinOnesInTheirPlaces) {
    constexpr quint32 placeOfT = 20;
    constexpr quint32 placeOfZ = 44;
    for (const auto& [t, z] :
         {std::pair(u'ೂ', u'ೆ'), std::pair(u'ூ', u'ெ'), std::pair(u'е', u'я')}) {
        launchAt("quick", "home,0,7/home,home,1 1", 4);
        const bool shown = model->preferences().throwTable;
        pressInPlace(placeOfT, t);
        EXPECT_NE(model->preferences().throwTable, shown);
        press(Qt::Key_1);
        settle();
        pressInPlace(placeOfZ, z, Qt::ControlModifier);
        EXPECT_EQ(match().undos, 1);
    }
}

TEST_F(Keys, ALatinLayoutKeepsItsOwnLetters) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    press(Qt::Key_1);
    settle();
    pressInPlace(44, u'w');  // AZERTY has W where Z usually is.
    EXPECT_TRUE(model->preferences().riskOfWholeTurn);
    pressInPlace(17, u'z', Qt::ControlModifier);
    EXPECT_EQ(match().undos, 1);
}
#endif

TEST_F(Keys, AClickerThatSendsArrowsPlaysTheSameGame) {
    const auto gameBy = [this](int forward, int back) {
        launch("--classroom --rules quick --players human,casual --seed 4");
        for (settle(); match().state().throws < 40; settle()) {
            if (match().moves().size() > 1) {
                press(back);
                press(back);
            }
            const int before = match().cursor();
            press(forward);
            if (match().cursor() == before) {
                break;
            }
        }
        return positionNow() + std::to_string(match().cursor());
    };
    const std::string byPages = gameBy(Qt::Key_PageDown, Qt::Key_PageUp);
    ASSERT_GE(match().state().throws, 40);
    EXPECT_EQ(gameBy(Qt::Key_Right, Qt::Key_Left), byPages);
    EXPECT_EQ(gameBy(Qt::Key_Down, Qt::Key_Up), byPages);
}

TEST_F(Keys, ArrowsStepThroughTheLabAndThePositionsInClassroomMode) {
    for (const int forward : {Qt::Key_Right, Qt::Key_Down}) {
        launch();
        enterClassroomMode();
        press(Qt::Key_F4);
        for (int presses = 0; presses < 24; ++presses) {
            press(forward);
        }
        EXPECT_EQ(textOf("title"), "What if the dice change?");
        press(Qt::Key_F7);
        press(forward);
        EXPECT_NE(textOf("answer"), "");
    }
}

TEST_F(Keys, ArrowsStayInTheTableWhileTheTeacherTypesThere) {
    launch();
    enterClassroomMode();
    press(Qt::Key_F4);
    press(Qt::Key_Right);
    auto* const table = find<QTableView>("table");
    typeText("3");
    press(Qt::Key_Return);
    const int column = table->currentIndex().column();
    press(Qt::Key_Left);
    EXPECT_TRUE(table->isVisible());
    EXPECT_EQ(table->currentIndex().column(), column - 1);
    press(Qt::Key_Escape);
    press(Qt::Key_Right);
    EXPECT_FALSE(table->isVisible());
}

TEST_F(Keys, SpaceTheButtonTheMatAndTheClickerReachOneCommand) {
    launch("--players human,human --seed 3");
    int throws = 0;
    QObject::connect(window->features().play.commands().throwDice, &QAction::triggered,
                     window.get(), [&throws] { ++throws; });
    const std::vector<std::function<void()>> ways{
        [this] { press(Qt::Key_Space); }, [this] { press(Qt::Key_Return); },
        [this] { press(Qt::Key_PageDown); }, [this] { click("primary"); },
        [this] { click("mat"); }};
    for (const std::function<void()>& way : ways) {
        model->start(choiceForTwo(standardChoice(), false));
        settle();
        way();
        EXPECT_EQ(match().state().throws, 1);
    }
    EXPECT_EQ(throws, std::ssize(ways));
}

TEST_F(Keys, EnterAndEscapeInADropDownListDoNotAnswerItsDialog) {
    launch();
    choose("newGame");
    auto* const list = find<QComboBox>("first");
    for (const bool reachesPopup : {true, false}) {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
            list->setCurrentIndex(0);
            list->showPopup();
            // Qt 6.8 leaves the highlight where Escape found it.
            list->view()->setCurrentIndex(list->model()->index(0, 0));
            QWindow* const target =
                (reachesPopup ? QApplication::activePopupWidget() : window.get())->windowHandle();
            QTest::keyClick(target, Qt::Key_Down);
            QTest::keyClick(target, key);
            waitUntil([] { return QApplication::activePopupWidget() == nullptr; });
            ASSERT_NE(navigator().dialogs().top(), nullptr);
            EXPECT_EQ(list->currentIndex(), key == Qt::Key_Return ? 1 : 0);
        }
    }
}

TEST_F(Keys, TheWheelChangesOnlyAControlThatHasTheFocus) {
    launch();
    click("newGame");
    click("fold");
    auto* const mouth = find<QSpinBox>("mouth");
    auto* const first = find<QComboBox>("first");
    const auto turnWheel = [this](QWidget* over) {
        scrollIntoSight(over);
        const QPoint at = over->mapTo(window.get(), over->rect().center());
        QWheelEvent turn(at, window->mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                         false);
        QSpontaneKeyEvent::setSpontaneous(&turn);  // Qt gives the focus only for a real wheel.
        qApp->notify(window->windowHandle(), &turn);
    };
    turnWheel(mouth);
    turnWheel(first);
    EXPECT_EQ(mouth->value(), 50);
    EXPECT_EQ(first->currentIndex(), 0);
    mouth->setFocus();
    turnWheel(mouth);
    EXPECT_EQ(mouth->value(), 49);
}

}  // namespace
}  // namespace vimanam
