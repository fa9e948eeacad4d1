#include "app/classroom/floor_game.h"

#include <set>

#include "app/classroom/challenger.h"
#include "app/classroom/teams.h"
#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "core/notation.h"

namespace vimanam {
namespace {

class OnTheFloor : public ModelTest {
protected:
    void begin(FloorPlay floor, const ShellClass& shellClass = {}) const {
        GameChoice choice = classChoice(shellClass, floorRules(4));
        for (SeatSetup& seat : choice.setup.seats) {
            seat.realThrows = floor.movesPerCard > 0;
        }
        choice.setup.floor = floor;
        model->start(choice);
        settle(controller());
    }

    /// Without the controller, which would wait for cards.
    static void move(Match& played, int thrown, int choice = 0) {
        played.play(Toss{Throw{thrown}});
        played.play(played.moves()[choice]);
    }
};

TEST_F(OnTheFloor, TheScreenNamesWhoWalksAndWhoIsSentBack) {
    begin({}, {.teams = {{"Tigers", {"Asha", "Ben", "Dev", "Ira"}}}});
    Match played = match();
    move(played, 1);
    EXPECT_EQ(walkText(played, played.cursor()), "Asha (Tigers), walk from C5 to D5.");

    vimanam::Setup setup = match().setup();
    setup.start = parsePosition(match().rules(), "0,0,0,3/0,0,0,1/0,0,0,0/0,0,0,0 1");
    Match hunt(setup);
    move(hunt, 2, 1);
    EXPECT_EQ(walkText(hunt, hunt.cursor()),
              "Ira (Tigers), walk from E4 to E2. Team 2, go back from E2 to E3.");
}

TEST_F(OnTheFloor, TeamsThatHaveComeEquallyFarShareAPlace) {
    begin({});
    const Position position = parsePosition(match().rules(), "0,0,1,2/0,0,0,9/0,0,0,3/0,0,0,0 1");
    std::vector<std::array<int, 3>> ranks;
    for (const TeamRank& rank : ranking(match().rules(), position)) {
        ranks.push_back({rank.place, rank.seat, rank.steps});
    }
    EXPECT_EQ(ranks, (std::vector<std::array<int, 3>>{{1, 1, 9}, {2, 0, 3}, {2, 2, 3}, {4, 3, 0}}));
}

TEST_F(OnTheFloor, WhenTimeIsUpTheRoundIsFinishedAndTheClockIsSaved) {
    FloorClock clock(controller());
    model->seedNextGame(1);
    begin({.minutes = 1, .movesPerCard = 0});
    act(controller(), 1);
    for (int second = 0; second < 60; ++second) {
        clock.tick();
    }
    std::set<Seat> movers;
    for (int actions = 0; actions < 60 && controller().phase() != Phase::Held; ++actions) {
        movers.insert(match().state().position.mover());
        act(controller(), 1);
    }
    EXPECT_TRUE(controller().isHeld(Hold::TimeUp));
    EXPECT_EQ(movers.size(), 4U);
    EXPECT_EQ(match().state().position.mover(), match().stateAt(0).position.mover());
    EXPECT_EQ(loadRecord(model->autosaver().path()).secondsLeft, 0);
    clock.setSecondsLeft(300);
    EXPECT_FALSE(controller().isHeld(Hold::TimeUp));
}

TEST_F(OnTheFloor, EachTeamGetsACardAtEveryThirdMoveOfItsOwn) {
    Challenger challenger(controller());
    challenger.start({{.text = "Hop"}}, 1);
    begin({.movesPerCard = 3});
    std::string cards;
    for (int turn = 0; turn < 13; ++turn) {
        controller().enterThrow(Throw{1});
        settle(controller());
        cards += challenger.card() != nullptr ? 'C' : '-';
        if (challenger.card() != nullptr) {
            challenger.judge(true);
        }
        act(controller(), 1);
    }
    EXPECT_EQ(cards, "--------CCCC-");
}

TEST_F(OnTheFloor, TheNextClassNeverCallsTheLastOnesChildrenWhoGetTheirGameBack) {
    ClassBook& book = model->classBook();
    book.note([](ShellClass& into) { into.children = {"Asha", "Ben"}; });
    begin({});
    EXPECT_THAT(match().setup().seats[1].members, testing::ElementsAre("Ben"));
    controller().enterThrow(Throw{1});
    const QString first = book.path();
    book.startNext();
    EXPECT_FALSE(controller().hasGame());
    EXPECT_FALSE(model->gameOfClass().waiting());
    begin({}, book.current());
    EXPECT_THAT(match().setup().seats[1].members, testing::IsEmpty());
    book.open(first);
    model->gameOfClass().takeUp(model->gameOfClass().waiting().value());
    EXPECT_THAT(match().setup().seats[1].members, testing::ElementsAre("Ben"));
}

}  // namespace
}  // namespace vimanam
