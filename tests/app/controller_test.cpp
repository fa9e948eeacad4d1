#include "app/log_model.h"
#include "app/model_fixture.h"
#include "core/notation.h"

namespace vimanam {
namespace {

class Controlling : public ModelTest {
protected:
    [[nodiscard]] std::vector<int> throwsSoFar() const {
        std::vector<int> values;
        for (int index = 0; index < match().cursor(); ++index) {
            if (const Toss* const toss = std::get_if<Toss>(&match().action(index))) {
                values.push_back(toss->thrown.value);
            }
        }
        return values;
    }

    void reachAMove() const {
        while (controller().phase() != Phase::AwaitingMove) {
            act(controller(), 1);
        }
    }
};

TEST_F(Controlling, UndoGoesBackOverTheComputersTurnAndRedoComesForward) {
    start(Player::Beginner);
    act(controller(), 20);
    reachAMove();
    const State asked = match().state();
    act(controller(), 1);
    const State later = match().state();

    controller().undo();
    settle(controller());
    EXPECT_TRUE(match().state() == asked);
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
    EXPECT_EQ(match().undos, 1);
    controller().redo();
    EXPECT_TRUE(match().state() == later);
}

TEST_F(Controlling, TheLevelHintsAndUndoHaveNoEffectOnTheThrows) {
    start(Player::Human, 5);
    act(controller(), 60);
    std::vector<int> plain = throwsSoFar();

    start(Player::Strong, 5);
    while (throwsSoFar().size() < plain.size()) {
        reachAMove();
        model->advisor().askForHint();
        act(controller(), 1);
        controller().undo();
        settle(controller());
        controller().play(match().moves()[match().moves().size() - 1]);
        settle(controller());
    }
    std::vector<int> meddled = throwsSoFar();
    meddled.resize(plain.size());
    EXPECT_EQ(meddled, plain);
}

TEST_F(Controlling, AutomationStopsOnlyForARealChoice) {
    model->settings().change([](Preferences& now) { now.automation = {true, true}; });
    start(Player::Human);
    for (int asked = 0; asked < 10; ++asked) {
        ASSERT_EQ(controller().phase(), Phase::AwaitingMove);
        ASSERT_GT(match().moves().size(), 1);
        act(controller(), 1);
    }
    controller().undo();
    settle(controller());
    EXPECT_GT(match().moves().size(), 1);
}

TEST_F(Controlling, TheLogLagsUntilAThrowHasBeenShown) {
    Controller slow;
    const LogModel log(slow);
    Ticket ticket{};
    QObject::connect(&slow, &Controller::announced,
                     [&](const Announcement& a) { ticket = a.ticket; });
    slow.begin(newMatch(standardChoice(), 1));
    settle(slow);
    slow.throwDice();
    EXPECT_EQ(slow.match().state().throws, 1);
    EXPECT_EQ(log.rowCount({}), 0);
    slow.finishShowing(Ticket{});
    EXPECT_EQ(log.rowCount({}), 0) << "an old ticket is dropped";
    slow.finishShowing(ticket);
    EXPECT_EQ(log.rowCount({}), 1);
}

TEST_F(Controlling, TheComputerPlaysRealThrowsOfEveryKindOfDice) {
    for (const char* const preset : {"classic", "sticks", "amdavad", "coil"}) {
        GameChoice choice{vimanam::Setup(RuleSet(catalogue(), preset))};
        for (SeatSetup& seat : choice.setup.seats) {
            seat.player = Player::Beginner;
            seat.realThrows = true;
        }
        model->start(choice);
        for (const Outcome& outcome : match().rules().dice().outcomes()) {
            settle(controller());
            ASSERT_EQ(controller().phase(), Phase::AwaitingRealThrow);
            controller().enterThrow(Throw{11});
            controller().enterThrow(outcome.thrown);
            settle(controller());
            controller().correctThrow();
            settle(controller());
            controller().enterThrow(outcome.thrown);
            EXPECT_EQ(throwsSoFar().back(), outcome.thrown.value);
        }
        EXPECT_EQ(throwsSoFar().size(), match().rules().dice().outcomes().size());
    }
}

TEST_F(Controlling, ASeedGivesTheSameGameAgainstABeginnerInEveryRun) {
    start(Player::Beginner);
    act(controller(), 1000);
    EXPECT_EQ(match().length(), 200);
    EXPECT_EQ(positionText(match().rules(), match().state().position),
              "home,32,32+/off,off,off+ -");
}

TEST_F(Controlling, ATurnLostToAThirdRepeatIsShownLikeAPass) {
    vimanam::Setup setup(RuleSet(catalogue(), "amdavad"));
    setup.start = parsePosition(*setup.rules.build(), "0,0,4,8/0,0,0,0 1:2");
    Match game(setup);
    game.play(Toss{{8}, true});
    game.play(Move::pass());
    bool followsPass = false;
    QObject::connect(&controller(), &Controller::announced, &controller(),
                     [&](const Announcement& shown) { followsPass = shown.followsPass; });
    controller().begin(game);
    settle(controller());
    controller().throwDice();
    EXPECT_TRUE(followsPass);
}

}  // namespace
}  // namespace vimanam
