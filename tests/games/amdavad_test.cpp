// With two seats, one seat's step k on the outer ring is the other's step k + 8 or k - 8.

#include "games/table.h"

namespace vimanam {
namespace {

TEST(AmdavadRule, NoMouthUpIsEight) {
    const Table table("amdavad");
    EXPECT_EQ(table.rules().dice().count(), 4);
    EXPECT_EQ(table.rules().dice().find(Throw{8})->marks, 0);
}

TEST(AmdavadRule, TokensStartOnStepZeroAndMoveOnAnyThrow) {
    const Table table("amdavad");
    EXPECT_EQ(table.start(), "0,0,0,0/0,0,0,0 1");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,0 1 3", "0-3"), "0,0,0,3/0,0,0,0 2");
}

TEST(AmdavadRule, OwnTokensShareAnySquare) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,3/0,0,0,0 1 3", "0-3"), "0,0,3,3/0,0,0,0 2");
}

TEST(AmdavadRule, TheTurnGoesRoundEverySeat) {
    const Table table("amdavad seats=3");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,0/0,0,0,0 2 1", "0-1"), "0,0,0,0/0,0,0,1/0,0,0,0 3");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,0/0,0,0,0 3 1", "0-1"), "0,0,0,0/0,0,0,0/0,0,0,1 1");
}

TEST(AmdavadRule, AKillSendsATokenToItsStartOpensTheGateAndEarnsAThrow) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,0/0,0,1,11 1 3", "0-3"), "0,0,0,3+/0,0,0,1 1");
}

TEST(AmdavadRule, LoneTokensOfSeveralSeatsAreAllKilled) {
    const Table table("amdavad seats=3");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,15/0,0,0,11 1 3", "0-3"), "0,0,0,3+/0,0,0,0/0,0,0,0 1");
}

TEST(AmdavadRule, NothingIsKilledOnASafeSquare) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,1/0,0,0,12 1 3", "1-4"), "0,0,0,4/0,0,0,12 2");
}

TEST(AmdavadRule, APairCannotBeKilledButOthersMayLandBesideIt) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,0/0,0,11,11 1 3", "0-3"), "0,0,0,3/0,0,11,11 2");
    const Position beside = table.position("0,0,0,3/0,0,11,11 2");
    EXPECT_EQ(table.rules().stateOf(beside, {1, 3}), PieceState::Guarded);
    EXPECT_EQ(table.rules().stateOf(beside, {0, 3}), PieceState::Ordinary);
}

TEST(AmdavadRule, ALoneTokenBesideAPairIsKilled) {
    const Table table("amdavad seats=3");
    EXPECT_EQ(table.after("0,0,0,0/0,0,15,15/0,0,0,11 1 3", "0-3"), "0,0,0,3+/0,0,15,15/0,0,0,0 1");
}

TEST(AmdavadRule, AFourOrAnEightEarnsAThrowAndIsCounted) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,0 1 4", "0-4"), "0,0,0,4/0,0,0,0 1:1");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,0 1:1 8", "0-8"), "0,0,0,8/0,0,0,0 1:2");
}

TEST(AmdavadRule, AFourThatCannotBeUsedStillCounts) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("23,off,off,off+/0,0,0,0 1 4", "pass"), "23,off,off,off+/0,0,0,0 1:1");
}

TEST(AmdavadRule, TheThirdFourOrEightEndsTheTurn) {
    const Table table("amdavad");
    EXPECT_EQ(table.moves("0,0,4,8/0,0,0,0 1:2 4"), "pass");
    EXPECT_EQ(table.after("0,0,4,8/0,0,0,0 1:2 8", "pass"), "0,0,4,8/0,0,0,0 2");
    EXPECT_EQ(table.events("0,0,4,8/0,0,0,0 1:2 8", "pass"), (Kinds{Kind::Passed}));
    EXPECT_EQ(table.whyNot("0,0,4,8/0,0,0,0 1:2 8", 3), Refusal::TooManyRepeats);
}

TEST(AmdavadRule, AnyOtherValueResetsTheCountEvenWithAKill) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,0/0,0,1,11 1:2 3", "0-3"), "0,0,0,3+/0,0,0,1 1");
}

TEST(AmdavadRule, AForfeitResetsTheCount) {
    const Table table("amdavad");
    EXPECT_EQ(table.rules().afterForfeit(table.position("0,0,0,0/0,0,0,0 1:2")),
              table.position("0,0,0,0/0,0,0,0 2"));
}

TEST(AmdavadRule, AKillThatLeavesAllFourOnTheStartShutsTheirGate) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,0/0,0,0,11+ 1 3", "0-3"), "0,0,0,3+/0,0,0,0 1");
    EXPECT_EQ(table.events("0,0,0,0/0,0,0,11+ 1 3", "0-3"),
              (Kinds{Kind::Moved, Kind::Captured, Kind::GateShut, Kind::GateOpened,
                     Kind::AgainForCapture}));
    EXPECT_EQ(table.after("0,0,0,0/0,0,1,11+ 1 3", "0-3"), "0,0,0,3+/0,0,0,1+ 1");
}

TEST(AmdavadRule, BehindAShutGateATokenGoesRoundAgain) {
    const Table table("amdavad");
    EXPECT_EQ(table.moves("0,0,0,14/0,0,0,0 1 3"), "0-3 14-1");
    EXPECT_EQ(table.moves("0,0,0,14/0,0,0,0 1 2"), "0-2 14-0");
}

TEST(AmdavadRule, AnOpenGateLeadsInside) {
    const Table table("amdavad");
    EXPECT_EQ(table.moves("0,0,0,14+/0,0,0,0 1 3"), "0-3 14-17");
}

TEST(AmdavadRule, WithBlockedWaitATokenWaitsAtTheGate) {
    const Table table("amdavad blocked=wait");
    EXPECT_EQ(table.moves("0,0,0,14/0,0,0,0 1 3"), "0-3");
}

TEST(AmdavadRule, WithBlockedWaitThereIsATruce) {
    const Table table("amdavad blocked=wait");
    EXPECT_EQ(table.after("7,15,15,15/15,15,15,15 1 1", "7-8"), "8,15,15,15+/15,15,15,15+ 2");
}

TEST(AmdavadRule, WithBlockedCircleThereIsNoTruce) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("7,15,15,15/15,15,15,15 1 1", "7-8"), "8,15,15,15/15,15,15,15 2");
}

TEST(AmdavadRule, TokensAreKilledInside) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("0,0,0,16+/0,0,1,21+ 1 1", "16-17"), "0,0,0,17+/0,0,0,1+ 1");
}

TEST(AmdavadRule, WithInnerSafeTheyAreNot) {
    const Table table("amdavad inner=safe");
    EXPECT_EQ(table.after("0,0,0,16+/0,0,1,21+ 1 1", "16-17"), "0,0,0,17+/0,0,1,21+ 2");
}

TEST(AmdavadRule, TheCentreNeedsAnExactThrow) {
    const Table table("amdavad");
    EXPECT_EQ(table.moves("22,22,22,22+/0,0,0,0 1 2"), "22-off");
    EXPECT_EQ(table.moves("22,22,22,22+/0,0,0,0 1 3"), "pass");
}

TEST(AmdavadRule, TheFourthTokenInTheCentreWinsAndLeavesNoCount) {
    const Table table("amdavad");
    EXPECT_EQ(table.after("20,off,off,off+/0,0,0,0 1:1 4", "20-off"), "off,off,off,off+/0,0,0,0 -");
}

TEST(AmdavadRefusal, TooManyRepeats) {
    const Table table("amdavad");
    EXPECT_EQ(table.whyNot("0,0,0,0/0,0,0,0 1:2 4", 0), Refusal::TooManyRepeats);
}

TEST(AmdavadRefusal, GateShut) {
    const Table table("amdavad blocked=wait");
    EXPECT_EQ(table.whyNot("0,0,0,14/0,0,0,0 1 2", 3), Refusal::GateShut);
}

TEST(AmdavadRefusal, ThrowTooBig) {
    const Table table("amdavad");
    EXPECT_EQ(table.whyNot("0,0,0,23+/0,0,0,0 1 2", 3), Refusal::ThrowTooBig);
}

TEST(AmdavadRefusal, AlreadyOff) {
    const Table table("amdavad");
    EXPECT_EQ(table.whyNot("0,0,0,off+/0,0,0,0 1 2", 3), Refusal::AlreadyOff);
}

TEST(AmdavadRefusal, WrongDistance) {
    const Table table("amdavad");
    EXPECT_EQ(table.whyNot("0,0,0,22+/0,0,0,0 1 2", 3, 23), Refusal::WrongDistance);
    EXPECT_EQ(table.whyNot("0,0,0,22+/0,0,0,0 1 2", 3, 24), std::nullopt);
}

}  // namespace
}  // namespace vimanam
