#include "gui/start/pace.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

#include "app/storage/files.h"
#include "app/wording/narrator.h"
#include "app/wording/recap.h"
#include "games/catalogue.h"
#include "gui/widgets/tile_button.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;
using NoDeadTime = WindowTest;

TEST_F(NoDeadTime, ANewcomerPressesOnlyToThrowOrToChoose) {
    asNewcomer = true;
    launch("--seed 5");
    click("againstComputer");
    EXPECT_EQ(match().setup().rules.preset().name, "quick");
    for (settle(); controller().phase() != Phase::Over; settle()) {
        const int moves = match().moves().size();
        ASSERT_NE(moves, 1);
        press(moves == 0 ? Qt::Key_Space : Qt::Key_0 + moves);
    }
    window->close();
    launch();
    EXPECT_TRUE(model->preferences().automation.forcedMoves);
}

TEST_F(NoDeadTime, SomeoneWithSettingsStillMakesForcedMoves) {
    asNewcomer = true;
    ASSERT_TRUE(QDir().mkpath(home.filePath("settings")));
    ASSERT_FALSE(writeAtomically(home.filePath("settings/settings.ini"), "[General]\nversion=1\n"));
    launch();
    EXPECT_FALSE(model->preferences().automation.forcedMoves);
}

TEST_F(NoDeadTime, SpaceAndEnterPlayTheOnlyMoveButNeverChoose) {
    for (const int key : {Qt::Key_Space, Qt::Key_Return}) {
        launchAt("quick", "home,home,7/home,home,1 1", 4);
        press(key);
        EXPECT_EQ(positionNow(), "home,home,11/home,home,1 2");
        launchAt("quick", "home,0,7/home,home,1 1", 4);
        press(key);
        EXPECT_EQ(match().cursor(), 1);
    }
}

TEST_F(NoDeadTime, AllThatTheComputerDidStaysInSightUntilThePersonHasMoved) {
    launchAt("quick", "home,8,8/home,home,27 2", -1, "human,human");
    vimanam::Setup setup = match().setup();
    setup.seats[1].player = Player::Beginner;
    Match played(setup);
    for (const int value : {1, 6}) {
        played.play(Toss{Throw{value}});
        const MoveList moves = played.moves();
        played.play(moves[moves.size() - 1]);
    }
    EXPECT_EQ(Narrator(played).logEntry(1).toStdString(),
              "Cuts 2 coins of Player 1! The gate opens. Throws again.");
    EXPECT_EQ(recapText(played, played.cursor()).toStdString(),
              "Computer threw 1 and 6. Cuts 2 coins of Player 1!");
    played.play(Toss{Throw{3}});
    played.play(played.moves()[0]);
    played.play(Toss{Throw{5}});
    controller().begin(played);
    settle();
    ASSERT_EQ(board().guides().trails.size(), 3U);
    EXPECT_TRUE(board().guides().trails.front().captured);
    press(Qt::Key_1);
    settle();
    EXPECT_EQ(board().guides().trails.size(), 1U);
}

TEST(Pace, FollowsTheSeatsAndTheHouseRules) {
    const CancelFlag never{};
    RuleSet rules(catalogue(), "amdavad");
    const double forTwo = usualMinutes(vimanam::Setup(rules), never);
    rules.setSeats(4);
    EXPECT_GT(usualMinutes(vimanam::Setup(rules), never), 2 * forTwo);

    RuleSet quick(catalogue(), "quick");
    const double threeCoins = usualMinutes(vimanam::Setup(quick), never);
    quick.set("coins", "1");
    EXPECT_LT(usualMinutes(vimanam::Setup(quick), never), threeCoins / 2);
}

TEST_F(NoDeadTime, TheStartScreenKeepsNamesLevelAndLength) {
    launch();
    click("usualGame");
    find<QLineEdit>("ownName")->insert("Meena");
    find<QLineEdit>("friendName")->insert("Ravi, Jr");
    find<QComboBox>("level")->setCurrentText("Strong");
    find<QComboBox>("contest")->setCurrentText("Best of 3");
    click("sticks");
    waitUntil([this] { return find<TileButton>("sticks")->aside().endsWith("minutes"); });
    click("accept");
    launch();
    click("againstComputer");
    EXPECT_EQ(match().setup().rules.preset().name, "sticks");
    EXPECT_EQ(match().setup().seats[0].name, "Meena");
    EXPECT_EQ(match().setup().seats[1].player, Player::Strong);
    choose("startScreen");
    click("twoPlayers");
    EXPECT_EQ(match().setup().seats[1].name, "Ravi, Jr");

    settle();
    controller().resign(1);
    settle();
    EXPECT_THAT(textOf("standing"), HasSubstr("Meena leads the match, 1 to 0."));
    launch();
    click("resume");
    settle();
    EXPECT_EQ(find<QAbstractButton>("primary")->text(), "Next game");
    press(Qt::Key_Space);
    EXPECT_THAT(match().setup().contest.wins, testing::ElementsAre(1, 0));
    choose("newGame");
    press(Qt::Key_Return);
    EXPECT_EQ(match().setup().seats[1].name, "Ravi, Jr");
}

TEST_F(NoDeadTime, NewGameGivesAHeadStartAndSaysWhatItIsWorth) {
    launch();
    click("newGame");
    click("headStartFold");
    EXPECT_THAT(textOf("chances"), HasSubstr("50% for Player"));
    EXPECT_FALSE(find("suggest")->isEnabled());
    find<QAbstractButton>("gateOpen1")->click();
    EXPECT_THAT(textOf("chances"), testing::Not(HasSubstr("50% for Player")));
    click("accept");
    EXPECT_TRUE(match().state().position.isGateOpen(0));
    EXPECT_FALSE(match().state().position.isGateOpen(1));
}

}  // namespace
}  // namespace vimanam
