#include <QKeyEvent>
#include <QTest>
#include <QThreadPool>

#include "app/storage/files.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

enum class Moment : std::uint8_t { Throwing, Moving, Thinking };
enum class Jump : std::uint8_t { Undo, NewGame, Open, Browse, Quit };

constexpr const char* midGame = "home,2,7,12,21,33+/home,1,4,16,26,38+ 1";

class Interruption : public WindowTest,
                     public testing::WithParamInterface<std::tuple<Moment, Jump>> {
protected:
    void setSpeed(Speed speed) {
        model->settings().changeForNow([speed](Preferences& now) { now.speed = speed; });
    }

    void reach(Moment moment) {
        launchAt("classic", midGame, 2, "human,master");
        ASSERT_FALSE(saveRecord(home.filePath("other.vimanam"), match()));
        setSpeed(Speed::Slow);
        Presenter& presenter = gamePage().presenter();
        controller().play(match().moves()[0]);
        if (moment != Moment::Moving) {
            presenter.hurry();
            waitUntil([&] { return presenter.isAnimating(); });
        }
        if (moment == Moment::Thinking) {
            presenter.hurry();
            waitUntil([this] { return controller().phase() == Phase::Thinking; });
        } else {
            waitUntil(
                [&] { return presenter.frame().flight || presenter.frame().dice.tumble < 1; });
        }
    }

    void jump(Jump kind) {
        const int committed = match().cursor();
        switch (kind) {
        case Jump::Undo:
            choose("undo");
            EXPECT_EQ(positionNow(), midGame);
            EXPECT_EQ(match().state().pending, Throw{2});
            break;
        case Jump::NewGame:
            choose("newGame");
            click("quick");
            click("accept");
            EXPECT_EQ(match().setup().rules.preset().name, "quick");
            break;
        case Jump::Open:
            window->features().start.openFile(home.filePath("other.vimanam"));
            EXPECT_EQ(positionNow(), midGame);
            break;
        case Jump::Browse:
            choose("toFirst");
            expectSceneEqualsModel();
            choose("toLatest");
            break;
        case Jump::Quit:
            launch("--continue");
            EXPECT_GE(match().cursor(), committed);
            break;
        }
    }
};

TEST_P(Interruption, LeavesTheSceneEqualToTheModelAndPlayGoingOn) {
    reach(std::get<Moment>(GetParam()));
    jump(std::get<Jump>(GetParam()));
    if (controller().phase() != Phase::Showing) {
        expectSceneEqualsModel();
    }
    std::vector<SeatSetup> seats = match().setup().seats;
    setSpeed(Speed::Instant);
    if (std::get<Jump>(GetParam()) != Jump::Undo) {
        seats[1].player = Player::Beginner;
        controller().setSeats(seats);
    }
    settle();

    // A late answer from before the jump must change nothing.
    const int resting = match().cursor();
    QThreadPool::globalInstance()->waitForDone();
    QTest::qWait(20);
    EXPECT_EQ(match().cursor(), resting);
    expectSceneEqualsModel();

    press(controller().phase() == Phase::AwaitingThrow ? Qt::Key_Space : Qt::Key_1);
    EXPECT_GT(match().cursor(), resting);
}

INSTANTIATE_TEST_SUITE_P(Everywhere, Interruption,
                         testing::Combine(testing::Values(Moment::Throwing, Moment::Moving,
                                                          Moment::Thinking),
                                          testing::Values(Jump::Undo, Jump::NewGame, Jump::Open,
                                                          Jump::Browse, Jump::Quit)));

using StrayInput = WindowTest;

TEST_F(StrayInput, AHeldSpaceThrowsOnce) {
    launch("--players human,human --seed 3");
    settle();
    press(Qt::Key_Space);
    settle();
    ASSERT_EQ(controller().phase(), Phase::AwaitingThrow);
    for (const int key : {Qt::Key_Space, Qt::Key_Return}) {
        QKeyEvent held(QEvent::KeyPress, key, {}, {}, true);
        QCoreApplication::sendEvent(window->windowHandle(), &held);
        settle();
    }
    EXPECT_EQ(match().state().throws, 1);
}

TEST_F(StrayInput, AHeldSpaceThrowsOnceEvenIfTheRepeatsAreNotMarked) {
    launch("--players human,human --seed 3");
    for (const int time : {100, 700, 740}) {
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            settle();
            QKeyEvent key(type, Qt::Key_Space, {}, 65, 0, 0);
            key.setTimestamp(time == 100 && type == QEvent::KeyRelease ? 50 : time);
            QCoreApplication::sendEvent(window->windowHandle(), &key);
        }
    }
    EXPECT_EQ(match().state().throws, 1);
}

TEST_F(StrayInput, ADoubleClickThrowsOnce) {
    launch("--players human,human --seed 3");
    settle();
    for (const char* const name : {"primary", "mat"}) {
        const int before = match().state().throws;
        QWidget* const target = find(name);
        click(target);
        settle();
        ASSERT_EQ(controller().phase(), Phase::AwaitingThrow);
        QTest::mouseDClick(target, Qt::LeftButton);
        QTest::mouseRelease(target, Qt::LeftButton);
        settle();
        EXPECT_EQ(match().state().throws, before + 1) << name;
    }
}

TEST_F(StrayInput, AKeyOrAClickHurriesAndDoesNothingElse) {
    launchAt("classic", midGame, 2);
    model->settings().changeForNow([](Preferences& now) { now.speed = Speed::Slow; });
    const Presenter& presenter = gamePage().presenter();
    press(Qt::Key_1);
    ASSERT_TRUE(presenter.isAnimating());
    press(Qt::Key_Space);
    EXPECT_FALSE(presenter.isAnimating());
    settle();
    EXPECT_EQ(controller().phase(), Phase::AwaitingThrow);

    press(Qt::Key_Space);
    ASSERT_TRUE(presenter.isAnimating());
    clickBoard(pointOf({1, 5}));
    EXPECT_FALSE(presenter.isAnimating());
    settle();
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
}

}  // namespace
}  // namespace vimanam
