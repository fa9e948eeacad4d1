// Round the ring, one seat's step k is the other's step 60 - k.

#include "games/table.h"

namespace vimanam {
namespace {

TEST(VimanamRule, CoinsStartAtHome) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.start(), "home,home/home,home 1");
}

TEST(VimanamRule, OnlyAOneOrAFiveEntersACoin) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("home,home/home,home 1 1"), "home-0");
    EXPECT_EQ(table.moves("home,home/home,home 1 2"), "pass");
    EXPECT_EQ(table.moves("home,home/home,home 1 3"), "pass");
    EXPECT_EQ(table.moves("home,home/home,home 1 4"), "pass");
    EXPECT_EQ(table.moves("home,home/home,home 1 5"), "home-0");
    EXPECT_EQ(table.moves("home,home/home,home 1 6"), "pass");
    EXPECT_EQ(table.moves("home,home/home,home 1 12"), "pass");
}

TEST(VimanamRule, AnEntryThrowMayMoveACoinInstead) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("home,3/home,home 1 5"), "home-0 3-8");
}

TEST(VimanamRule, APlayerWhoCanMoveMayNotPass) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("home,3/home,home 1 2"), "3-5");
}

TEST(VimanamRule, CoinsOnOneStepAreOneMove) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("3,3/home,home 1 4"), "3-7");
}

TEST(VimanamRule, CoinsJumpOverAnything) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("6,7/8,8 1 3", "6-9"), "7,9/8,8 2");
}

TEST(VimanamRule, LandingOnAnUnsafeSquareCutsEveryOpposingCoin) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,6/8,8 1 2", "6-8"), "home,8+/home,home 1");
    EXPECT_EQ(table.events("home,6/8,8 1 2", "6-8"),
              (Kinds{Kind::Moved, Kind::Captured, Kind::Captured, Kind::GateOpened,
                     Kind::AgainForCapture}));
}

TEST(VimanamRule, TheSidesMeetHeadOnRoundTheRing) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,20/22,38 1 2", "20-22"), "home,22+/home,22 1");
}

TEST(VimanamRule, CoinsAreCutOnTheStemToo) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,50+/home,52+ 1 2", "50-52"), "home,52+/home,home+ 1");
}

TEST(VimanamRule, NothingIsCutOnASafeSquare) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,3/home,5 1 2", "3-5"), "home,5/home,5 2");
}

TEST(VimanamRule, OneFiveSixAndTwelveEarnAnotherThrow) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,0/home,home 1 1", "0-1"), "home,1/home,home 1");
    EXPECT_EQ(table.after("home,0/home,home 1 2", "0-2"), "home,2/home,home 2");
    EXPECT_EQ(table.after("home,0/home,home 1 3", "0-3"), "home,3/home,home 2");
    EXPECT_EQ(table.after("home,0/home,home 1 4", "0-4"), "home,4/home,home 2");
    EXPECT_EQ(table.after("home,0/home,home 1 5", "0-5"), "home,5/home,home 1");
    EXPECT_EQ(table.after("home,0/home,home 1 6", "0-6"), "home,6/home,home 1");
    EXPECT_EQ(table.after("home,0/home,home 1 12", "0-12"), "home,12/home,home 1");
}

TEST(VimanamRule, AThrowThatCannotBeUsedStillEarnsAnother) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,home/home,home 1 6", "pass"), "home,home/home,home 1");
    EXPECT_EQ(table.events("home,home/home,home 1 6", "pass"),
              (Kinds{Kind::Passed, Kind::AgainForThrow}));
}

TEST(VimanamRule, ACutWithASixEarnsOnlyOneThrow) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.events("home,1+/home,7 1 6", "1-7"),
              (Kinds{Kind::Moved, Kind::Captured, Kind::AgainForCapture}));
}

TEST(VimanamRule, AShutGateBarsItsStepAndAllBeyond) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("home,47/home,home 1 2"), "47-49");
    EXPECT_EQ(table.moves("home,47/home,home 1 3"), "pass");
    EXPECT_EQ(table.moves("home,47/home,home 1 12"), "pass");
}

TEST(VimanamRule, AShutGateBarsBearingOff) {
    const Table table("quick coins=1");
    EXPECT_EQ(table.moves("29/home 1 12"), "pass");
    EXPECT_EQ(table.moves("29+/home 1 12"), "29-off");
}

TEST(VimanamRule, OneCutOpensTheGateForEveryCoin) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("6,49/home,8 1 2", "6-8"), "8,49+/home,home 1");
    EXPECT_EQ(table.moves("8,49+/home,home 1 3"), "8-11 49-52");
}

TEST(VimanamRule, AGateStaysOpenWhenItsCoinsAreCut) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("home,8+/home,6 2 2", "6-8"), "home,home+/home,8+ 2");
}

TEST(VimanamRule, ATruceOpensEveryGateOnceTheSidesArePast) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("28,40/31,40 1 2", "28-30"), "30,40+/31,40+ 2");
    EXPECT_EQ(table.events("28,40/31,40 1 2", "28-30"),
              (Kinds{Kind::Moved, Kind::Truce, Kind::GateOpened, Kind::GateOpened}));
}

TEST(VimanamRule, NoTruceWhileTheSidesCanMeet) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("26,40/31,40 1 2", "26-28"), "28,40/31,40 2");
    EXPECT_EQ(table.after("home,47/49,49 1 2", "47-49"), "home,49/49,49 2");
}

TEST(VimanamRule, NoTruceOnceAGateIsOpen) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("28,40+/31,40 1 2", "28-30"), "30,40+/31,40 2");
}

TEST(VimanamRule, ASideThatCanNeverCutIsShutOut) {
    const Table table("classic coins=2");
    EXPECT_TRUE(table.rules().isShutOut(table.position("30,40+/31,40 2"), 1));
    EXPECT_FALSE(table.rules().isShutOut(table.position("30,40+/31,40 2"), 0));
    EXPECT_FALSE(table.rules().isShutOut(table.position("28,40+/31,40 2"), 1));
}

TEST(VimanamRule, TheLastCoinOffWins) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.after("61,off+/home,home 1 1", "61-off"), "off,off+/home,home -");
    EXPECT_EQ(table.events("61,off+/home,home 1 1", "61-off"), (Kinds{Kind::Moved}));
    EXPECT_TRUE(table.position(table.after("61,off+/home,home 1 1", "61-off")).isOver());
    const Standings end = table.rules().standings(table.position("off,off+/home,home -"));
    EXPECT_TRUE(end.seats[0].won);
    EXPECT_FALSE(end.seats[1].won);
}

TEST(VimanamRule, AForfeitEndsTheTurnAndMovesNothing) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.rules().afterForfeit(table.position("home,3/home,4 1")),
              table.position("home,3/home,4 2"));
}

TEST(VimanamRule, SharingAnyLetsOwnCoinsShareAnySquare) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("1,3/home,home 1 2"), "1-3 3-5");
}

TEST(VimanamRule, SharingSafeLetsThemShareOnlySafeSquares) {
    const Table table("classic coins=2 sharing=safe");
    EXPECT_EQ(table.moves("1,3/home,home 1 2"), "3-5");
    EXPECT_EQ(table.moves("3,5/home,5 1 2"), "3-5 5-7");
}

TEST(VimanamRule, SharingNoneLetsAnyCoinBlockASafeSquare) {
    const Table table("classic coins=2 sharing=none");
    EXPECT_EQ(table.moves("3,5/home,home 1 2"), "5-7");
    EXPECT_EQ(table.moves("home,3/home,5 1 2"), "pass");
    EXPECT_EQ(table.after("home,6/home,8 1 2", "6-8"), "home,8+/home,home 1");
}

TEST(VimanamRule, SharingNoneLetsAnOwnCoinBlockEntry) {
    const Table table("classic coins=2 sharing=none");
    EXPECT_EQ(table.moves("home,0/home,home 1 1"), "0-1");
    EXPECT_EQ(table.moves("home,home/home,0 1 1"), "home-0");
}

TEST(VimanamRule, FinishBeyondNeedsAnExactThrowPastTheLastSquare) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.moves("59,off+/home,home 1 2"), "59-61");
    EXPECT_EQ(table.moves("59,off+/home,home 1 3"), "59-off");
    EXPECT_EQ(table.moves("59,off+/home,home 1 4"), "pass");
}

TEST(VimanamRule, FinishOnNeedsAnExactThrowOntoTheLastSquare) {
    const Table table("classic coins=2 finish=on");
    EXPECT_EQ(table.moves("59,off+/home,home 1 2"), "59-off");
    EXPECT_EQ(table.moves("59,off+/home,home 1 3"), "pass");
}

TEST(VimanamRule, FinishAnyTakesAnyThrowPastTheLastSquare) {
    const Table table("classic coins=2 finish=any");
    EXPECT_EQ(table.moves("59,off+/home,home 1 2"), "59-61");
    EXPECT_EQ(table.moves("59,off+/home,home 1 12"), "59-off");
}

TEST(VimanamRule, GateStemBarsOneStepLater) {
    const Table table("classic coins=2 gate=stem");
    EXPECT_EQ(table.moves("home,47/home,home 1 3"), "47-50");
    EXPECT_EQ(table.moves("home,47/home,home 1 4"), "pass");
}

TEST(VimanamRule, TheGateFollowsTheBoardsSpacing) {
    const Table table("classic coins=2 board=4");
    EXPECT_EQ(table.moves("home,37/home,home 1 2"), "37-39");
    EXPECT_EQ(table.moves("home,37/home,home 1 3"), "pass");
}

TEST(VimanamRefusal, NeedsEntryThrow) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.whyNot("home,3/home,home 1 2", 0), Refusal::NeedsEntryThrow);
}

TEST(VimanamRefusal, GateShut) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.whyNot("home,48/home,home 1 2", 1), Refusal::GateShut);
}

TEST(VimanamRefusal, ThrowTooBig) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.whyNot("home,60+/home,home 1 3", 1), Refusal::ThrowTooBig);
}

TEST(VimanamRefusal, AlreadyOff) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.whyNot("3,off+/home,home 1 2", 1), Refusal::AlreadyOff);
}

TEST(VimanamRefusal, OwnPieceThere) {
    const Table table("beads coins=2");
    EXPECT_EQ(table.whyNot("1,3/home,home 1 2", 0), Refusal::OwnPieceThere);
}

TEST(VimanamRefusal, OpponentThere) {
    const Table table("beads coins=2");
    EXPECT_EQ(table.whyNot("home,3/home,5 1 2", 1), Refusal::OpponentThere);
}

TEST(VimanamRefusal, WrongDistance) {
    const Table table("classic coins=2");
    EXPECT_EQ(table.whyNot("home,3/home,home 1 2", 1, 6), Refusal::WrongDistance);
    EXPECT_EQ(table.whyNot("home,3/home,home 1 2", 1, 5), std::nullopt);
}

TEST(VimanamRefusal, NoneForTheLastSquareWhenLandingThereFinishes) {
    const Table table("classic coins=2 finish=on");
    EXPECT_EQ(table.whyNot("home,59+/home,home 1 2", 1, 61), std::nullopt);
    EXPECT_EQ(table.whyNot("home,59+/home,home 1 2", 1, 60), Refusal::WrongDistance);
}

}  // namespace
}  // namespace vimanam
