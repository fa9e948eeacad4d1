#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>

#include "ai/review.h"
#include "app/storage/files.h"
#include "gui/widgets/choice_list.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class Dialogs : public WindowTest {
protected:
    template <typename Widget>
    [[nodiscard]] Widget* seatField(int seat, const char* name) const {
        return find(QString("seat%1").arg(seat))->findChild<Widget*>(name);
    }

    static void pick(QComboBox* box, const QString& text) {
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

    /// A move of `quick` that throws away a cut which would open the gate.
    void launchBeforeABlunder() { launchAt("quick", "20,22,28/13,25,26+ 1", 3); }
};

TEST_F(Dialogs, NewGameRemembersEveryChoiceAndKeepsNamesAsText) {
    const QString name = "<b>மீனா</b> & \"%2\"";
    launch();
    click("newGame");
    click("sticks");
    press(Qt::Key_Escape);
    EXPECT_FALSE(controller().hasGame());

    click("newGame");
    click("sticks");
    seatField<QLineEdit>(1, "name")->insert(name);
    pick(seatField<QComboBox>(1, "colour"), "Green");
    pick(seatField<QComboBox>(2, "player"), "A person");
    click("fold");
    find<QSpinBox>("coins")->setValue(4);
    click("accept");
    const vimanam::Setup chosen = match().setup();
    EXPECT_EQ(chosen.rules.text("dice"), "sticks");
    EXPECT_EQ(chosen.rules.value("coins"), 4);
    EXPECT_TRUE(isLight(chosen.seats[1].colour)) << "the sides must differ in lightness";

    launch();
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_Return);
    settle();
    EXPECT_TRUE(match().setup().rules == chosen.rules);
    EXPECT_TRUE(match().setup().seats == chosen.seats);
    EXPECT_EQ(textOf("headline"), (name + ", throw the sticks.").toStdString());
    EXPECT_EQ(find<QLabel>("headline")->textFormat(), Qt::PlainText);
}

TEST_F(Dialogs, NewGameSeatsSixInSixColoursAndRollsForTheFirstThrow) {
    launch();
    click("newGame");
    click("game-coil");
    pick(find<QComboBox>("seatCount"), "6");
    click("accept");
    std::set<Colour> colours;
    for (const SeatSetup& seat : match().setup().seats) {
        colours.insert(seat.colour);
    }
    EXPECT_EQ(colours.size(), 6U);

    choose("newGame");
    click("game-vimanam");
    pick(seatField<QComboBox>(2, "player"), "A person");
    pick(find<QComboBox>("first"), "Roll a die");
    click("accept");
    settle();
    const std::vector<int>& faces = model->firstRoll();
    EXPECT_EQ(match().state().position.mover(), faces.at(0) > faces.at(1) ? 0 : 1);
    EXPECT_THAT(textOf("note"), HasSubstr("rolled"));
}

TEST_F(Dialogs, PauseHandOverAndResign) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    press(Qt::Key_P);
    settle();
    press(Qt::Key_1);
    EXPECT_EQ(match().cursor(), 1);
    EXPECT_EQ(textOf("headline"), "The game is paused.");
    press(Qt::Key_Space);
    choose("handOver");
    settle();
    EXPECT_EQ(match().state().position.mover(), 1);
    choose("resign");
    click("accept");
    settle();
    EXPECT_EQ(textOf("title"), "Computer wins!");
}

TEST_F(Dialogs, RealThrowsAreEnteredByOneKeyAndCanBeCorrected) {
    launchAt("quick", "home,0,7/home,home,1 1", -1);
    choose("players");
    click(seatField<QCheckBox>(1, "real"));
    click("accept");
    settle();
    press(Qt::Key_0);
    settle();
    EXPECT_EQ(match().state().pending, Throw{12});
    click("undo");
    settle();
    press(Qt::Key_2);
    EXPECT_TRUE(match().action(0) == Action(Toss{Throw{2}, true}));
    EXPECT_EQ(match().undos, 0);
}

TEST_F(Dialogs, TheHintRanksTheMovesAndTheCoachObjectsToABlunder) {
    launchBeforeABlunder();
    press(Qt::Key_H);
    waitUntil([this] { return !model->advisor().hint().empty(); });
    EXPECT_THAT(textOf("note"),
                HasSubstr("Move 1 cuts a coin, and move 2 does not. Move 1 opens the gate."));

    launchBeforeABlunder();
    model->settings().change([](Preferences& now) { now.coached = {0}; });
    press(Qt::Key_2);
    waitUntil([this] { return model->advisor().objection().has_value(); });
    settle();
    EXPECT_EQ(textOf("headline"), "Player 1, there was a better move.");
    EXPECT_THAT(textOf("note"), HasSubstr("That move cuts a coin, and yours does not."));
    press(Qt::Key_2);
    waitUntil([this] { return !model->advisor().hint().empty(); });
    settle();
    EXPECT_EQ(match().cursor(), 1);
    EXPECT_EQ(board().guides().highlighted, 0);
}

TEST_F(Dialogs, ReviewLetsAMistakeBeTriedAgainWithTheSameNumbers) {
    launchBeforeABlunder();
    const MoveList legal = match().moves();
    const std::vector<Move> numbered(legal.begin(), legal.end());
    press(Qt::Key_2);
    settle();
    choose("review");
    waitUntil([this] { return find<QListWidget>("moments")->count() > 0; });
    press(Qt::Key_1);
    EXPECT_TRUE(board().guides().moves == numbered);
    EXPECT_EQ(board().guides().highlighted, 1);

    click("retry");
    EXPECT_TRUE(find<BoardView>("board")->guides().moves == numbered);
    EXPECT_EQ(find<BoardView>("board")->guides().highlighted, std::nullopt);
    press(Qt::Key_1);
    EXPECT_EQ(textOf("headline"), "Yes, you found it!");
    press(Qt::Key_Space);

    click("reveal");
    EXPECT_EQ(board().guides().highlighted, 0);
    EXPECT_THAT(textOf("note"), HasSubstr("Move 1 cuts a coin, and move 2 does not."));
    EXPECT_EQ(model->store().list().size(), 1U);
}

TEST_F(Dialogs, ReviewListsEveryMistakeWithThePersonsFirst) {
    launch("--players beginner,human --rules quick --seed 4");
    Match game(match().setup());
    while (!game.state().isOver()) {
        game.play(game.state().pending ? Action(game.moves()[game.moves().size() - 1])
                                       : Action(Toss{game.nextThrow()}));
    }
    const Review expected = *review(game);
    ASSERT_GT(expected.mistakes.size(), 4U);
    model->playFrom(game);
    settle();
    choose("review");
    const QListWidget* const list = find<QListWidget>("moments");
    waitUntil([list] { return list->count() > 0; });
    ASSERT_EQ(list->count(), std::ssize(expected.mistakes));
    for (int row = 0; row < list->count(); ++row) {
        EXPECT_EQ(list->item(row)->text().startsWith("Player 2"), row < expected.seats[1].mistakes);
    }
}

TEST_F(Dialogs, PastGamesOpensAndDeletes) {
    launch("--players human,human --seed 3");
    settle();
    press(Qt::Key_Space);
    launch();
    click("pastGames");
    press(Qt::Key_Return);
    EXPECT_EQ(match().state().throws, 1);

    choose("pastGames");
    click("remove");
    click("cancel");
    EXPECT_EQ(model->store().list().size(), 1U);
    click("remove");
    click("accept");
    EXPECT_TRUE(model->store().list().empty());
    EXPECT_THAT(textOf("empty"), HasSubstr("no games"));
}

TEST_F(Dialogs, ADroppedFileWithAFaultNamesTheLineAndLeavesTheGame) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    const QString path = home.filePath("bad.vimanam");
    ASSERT_FALSE(writeAtomically(path, "vimanam record 1\nrules: chess\n"));
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    // Older Qt takes only a QPoint here, and newer Qt warns of one.
    using Point = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    QDragEnterEvent enter(Point(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window->windowHandle(), &enter);
    QCoreApplication::sendEvent(window->windowHandle(), &drop);
    EXPECT_THAT(textOf("text"), HasSubstr("Line 2: There are no rules called \"chess\""));
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
    EXPECT_EQ(positionNow(), "home,0,7/home,home,1 1");
}

TEST_F(Dialogs, TheLogAndTheArrowsStepThroughWithoutChangingTheGame) {
    launch("--rules quick --players beginner,beginner --seed 9");
    settle();
    press(Qt::Key_Escape);
    const int length = match().cursor();
    press(Qt::Key_Home);
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    EXPECT_EQ(controller().shownState().throws, 2);
    expectSceneEqualsModel();
    auto* const log = find<QListView>("log");

    press(Qt::Key_Left);
    QTest::mouseClick(log->viewport(), Qt::LeftButton, {},
                      log->visualRect(log->model()->index(2, 0)).center());
    EXPECT_EQ(controller().shownState().throws, 3);
    press(Qt::Key_End);
    EXPECT_EQ(match().cursor(), length);
    EXPECT_EQ(controller().shown(), length);
}

TEST_F(Dialogs, NewGameStaysAtItsTopOnceTheHouseRulesAreFoldedAway) {
    launch();
    click("newGame");
    const QScrollBar* const bar = find<QScrollArea>("scroll")->verticalScrollBar();
    window->resize(1024, 1400);
    for (int time = 0; time < 2; ++time) {
        QCoreApplication::processEvents();
        find<QAbstractButton>("fold")->click();
    }
    window->resize(1024, 520);
    waitUntil([bar] { return bar->maximum() > 0; });
    EXPECT_EQ(bar->value(), 0);
}

}  // namespace
}  // namespace vimanam
