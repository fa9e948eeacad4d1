#include <QTest>

#include "gui/widgets/choice_list.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;
using BoardInput = WindowTest;

TEST_F(BoardInput, ACoinThatCannotMoveSaysWhy) {
    launchAt("classic sharing=none", "home,home,3,6,20,48/home,home,home,home,home,1 1", 3);
    const std::vector<std::pair<Piece, std::string>> answers{{{0, 0}, "needs a 1 or a 5"},
                                                             {{0, 2}, "square is taken"},
                                                             {{0, 5}, "gate is shut"},
                                                             {{1, 5}, "belongs to Player 2"}};
    for (const auto& [piece, reason] : answers) {
        clickBoard(pointOf(piece));
        EXPECT_THAT(textOf("note"), HasSubstr(reason));
    }
    EXPECT_EQ(match().cursor(), 1);

    launchAt("quick finish=beyond", "home,2,35+/home,home,1 1", 3);
    clickBoard(pointOf({0, 2}));
    EXPECT_THAT(textOf("note"), HasSubstr("too big"));
}

TEST_F(BoardInput, TheMoversCoinIsPickedFromSixOfEachSide) {
    launchAt("classic", "10,10,10,10,10,10/10,10,10,10,10,10 2", 2);
    clickBoard(pointOf({0, 0}));
    EXPECT_EQ(positionNow(), "10,10,10,10,10,10/10,10,10,10,10,12 1");
}

TEST_F(BoardInput, ALandingSquareOrItsCoinPlaysTheMove) {
    launchAt("quick", "home,0,7/home,home,4 1", 4);
    clickBoard(pointOf({1, 2}));
    EXPECT_EQ(positionNow(), "home,4,7+/home,home,home 1");
    settle();
    EXPECT_THAT(textOf("note"), HasSubstr("gate is now open for Player 1"));
    EXPECT_THAT(textOf("note"), HasSubstr("A cut earns another throw"));
}

TEST_F(BoardInput, DraggingPlaysOnlyOnTheRightSquare) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    dragOnBoard(pointOf({0, 2}), pointOfStep(0, 13));
    EXPECT_EQ(match().cursor(), 1);
    EXPECT_THAT(textOf("note"), HasSubstr("does not take the coin"));
    dragOnBoard(pointOf({0, 2}), pointOfStep(0, 11));
    EXPECT_EQ(positionNow(), "home,0,11/home,home,1 2");
}

TEST_F(BoardInput, PointingAtACoinOrItsButtonShowsItsPathUnlessGuidesAreOff) {
    launchAt("quick", "home,0,7/home,home,1 1", 4);
    QTest::mouseMove(window->windowHandle(),
                     board().mapTo(window.get(), pointOf({0, 2}).toPoint()));
    EXPECT_EQ(board().guides().highlighted, 1);
    const auto* const button = window->findChildren<ChoiceButton*>().front();
    QTest::mouseMove(window->windowHandle(), button->mapTo(window.get(), QPoint(20, 20)));
    EXPECT_EQ(board().guides().highlighted, 0);
    EXPECT_EQ(board().guides().route, 0);

    choose("moveGuides");
    choose("routeArrows");
    EXPECT_TRUE(board().guides() == Guides{});
}

TEST_F(BoardInput, APassGivesItsReasonWithoutASheet) {
    launchAt("classic", "home,home,home,home,home,home/home,home,home,home,home,home 1", 6);
    EXPECT_EQ(textOf("headline"), "Player 1, throw the shells.");
    EXPECT_EQ(
        textOf("note"),
        "Player 1 could not use the 6. A coin at home needs a 1 or a 5 to come in. A throw of 6 "
        "earns another throw.");
    EXPECT_EQ(navigator().dialogs().top(), nullptr);
}

TEST_F(BoardInput, TheLionIsToldWhyItCannotGoToASquare) {
    launchAt("coil-short", "12,9,home,home,home,home,home/14,10,10,home,home,home,home 1:11", 0);
    const std::vector<std::pair<int, std::string>> answers{{11, "land on the sun"},
                                                           {10, "together are safe"},
                                                           {14, "in the way"},
                                                           {20, "does not take"}};
    for (const auto& [square, reason] : answers) {
        clickBoard(pointOfStep(0, square));
        EXPECT_THAT(textOf("note"), HasSubstr(reason));
    }
    clickBoard(pointOf({0, 1}));
    EXPECT_THAT(textOf("note"), HasSubstr("Only the lion"));
    EXPECT_EQ(textOf("sun"), "The sun sets in 74 turns.");
}

TEST_F(BoardInput, AmdavadWarnsOfAThirdRepeatAndTellsOfAGateThatShuts) {
    launchAt("amdavad", "0,0,0,1/0,0,0,13+ 1:1", 4);
    clickBoard(pointOf({0, 3}));
    settle();
    EXPECT_THAT(textOf("note"), HasSubstr("that gate shuts again"));
    EXPECT_THAT(textOf("note"), HasSubstr("A third 4 or 8 in a row ends the turn"));
}

TEST_F(BoardInput, ASideThatCanNeverCutIsToldAndTheGameCanBePlayedOut) {
    launchAt("quick", "28,29,29/31,32,33+ 1", -1);
    EXPECT_THAT(textOf("noticeText"), HasSubstr("Player 1 can never cut"));
    QCoreApplication::processEvents();
    EXPECT_FALSE(board().scene().view.isTurned()) << "a notice must not turn the board";
    click("noticeOffer");
    settle();
    EXPECT_EQ(textOf("title"), "Player 2 wins!");
    expectSceneEqualsModel();
}

}  // namespace
}  // namespace vimanam
