// The head is square 24, so step k and step 48 - k are one square. Idle animals are off.

#include "core/record.h"
#include "games/table.h"

namespace vimanam {
namespace {

TEST(CoilRule, LionsStartOnTheHeadAndAnimalsAtHome) {
    const Table table("coil-short");
    EXPECT_EQ(table.start(),
              "24,home,home,home,home,home,home/24,home,home,home,home,home,home 1:0");
    EXPECT_FALSE(table.rules().traits().anyoneMayStart);
}

TEST(CoilRule, OneAnimalAdvancesByTheMarks) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("24,home,5,off,off,off,off/24,off,off,off,off,off,off 1:0 3"),
              "hippo-3 boar-8");
}

TEST(CoilRule, AnimalsOnOneStepAreSeparateMoves) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("24,5,5,off,off,off,off/24,off,off,off,off,off,off 1:0 1"),
              "hippo-6 boar-6");
}

TEST(CoilRule, AnAnimalMustLandExactlyOnTheHead) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("9,22,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2"), "hippo-24");
    EXPECT_EQ(table.moves("9,22,off,off,off,off,off/24,off,off,off,off,off,off 1:0 3"), "pass");
    EXPECT_EQ(table.moves("9,24,off,off,off,off,off/24,off,off,off,off,off,off 1:0 3"), "hippo-27");
}

TEST(CoilRule, AnAnimalLeavesOnlyByAnExactThrow) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("24,46,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2"),
              "hippo-off");
    EXPECT_EQ(table.moves("24,46,off,off,off,off,off/24,off,off,off,off,off,off 1:0 3"), "pass");
}

TEST(CoilRule, AnAnimalMayJoinItsOwnAndShareWithTheSun) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("24,3,5,off,off,off,off/24,off,off,off,off,off,off 1:5 2"),
              "hippo-5 boar-7");
}

TEST(CoilRule, AnAnimalMayNotLandOnItsLionOrAnOpponent) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("5,3,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2"), "pass");
    EXPECT_EQ(table.moves("24,3,off,off,off,off,off/24,43,off,off,off,off,off 1:0 2"), "pass");
    EXPECT_EQ(table.moves("24,3,off,off,off,off,off/5,off,off,off,off,off,off 1:0 2"), "pass");
}

TEST(CoilRule, TheHeadHoldsOnePieceOfEachSeat) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("24,22,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2"), "pass");
    EXPECT_EQ(table.moves("9,22,24,off,off,off,off/24,off,off,off,off,off,off 1:0 2"), "boar-26");
}

TEST(CoilRule, OpponentsNeverBarAnAnimalFromTheHead) {
    const Table table("coil-short");
    EXPECT_EQ(table.after("9,22,off,off,off,off,off/3,24,off,off,off,off,off 1:0 2", "hippo-24"),
              "9,24,off,off,off,off,off/3,24,off,off,off,off,off 2:0");
}

TEST(CoilRule, OnZeroTheLionMovesUpToSixSquaresEitherWayOrPasses) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("10,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0"),
              "lion-4 lion-5 lion-6 lion-7 lion-8 lion-9 lion-11 lion-12 lion-13 lion-14 lion-15 "
              "lion-16 pass");
}

TEST(CoilRule, TheLionStaysOnTheBoard) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("2,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0"),
              "lion-1 lion-3 lion-4 lion-5 lion-6 lion-7 lion-8 pass");
}

TEST(CoilRule, TheLionAvoidsTheSunItsSideLionsAndHerds) {
    const Table table("coil-short");
    EXPECT_EQ(table.moves("1,3,off,off,off,off,off/4,5,43,off,off,off,off 1:2 0"),
              "lion-6 lion-7 pass");
}

TEST(CoilRule, TheLionTakesALoneAnimal) {
    const Table table("coil-short");
    EXPECT_EQ(table.after("3,off,off,off,off,off,off/24,43,off,off,off,off,off 1:0 0", "lion-5"),
              "5,off,off,off,off,off,off/24,by1,off,off,off,off,off 2:0");
}

TEST(CoilRule, TheLionTakesNothingOnTheHeadWhereNoHerdBarsIt) {
    const Table table("coil-short seats=3");
    EXPECT_EQ(
        table.after(
            "22,off,off,off,off,off,off/3,24,off,off,off,off,off/4,24,off,off,off,off,off 1:0 0",
            "lion-24"),
        "24,off,off,off,off,off,off/3,24,off,off,off,off,off/4,24,off,off,off,off,off 2:0");
}

TEST(CoilRule, TheLionReturnsOnlyToAFreeHead) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("22,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0", 0, 24),
              Refusal::OpponentThere);
    EXPECT_EQ(table.whyNot("22,24,off,off,off,off,off/3,off,off,off,off,off,off 1:0 0", 0, 24),
              Refusal::OwnPieceThere);
    EXPECT_EQ(table.whyNot("22,off,off,off,off,off,off/3,off,off,off,off,off,off 1:24 0", 0, 24),
              Refusal::SunThere);
}

TEST(CoilRule, AnAnimalTakesALionUnderTheSun) {
    const Table table("coil-short");
    EXPECT_EQ(table.after("24,3,off,off,off,off,off/5,off,off,off,off,off,off 1:43 2", "hippo-5"),
              "24,5,off,off,off,off,off/by1,off,off,off,off,off,off 2:43");
    EXPECT_EQ(
        table.rules().stateOf(
            table.position("24,off,off,off,off,off,off/5,off,off,off,off,off,off 1:43"), {1, 0}),
        PieceState::Hunted);
}

TEST(CoilRule, OnTheHeadItTakesEveryOpposingLion) {
    const Table table("coil-short seats=3");
    EXPECT_EQ(
        table.after(
            "9,22,off,off,off,off,off/24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:24 2",
            "hippo-24"),
        "9,24,off,off,off,off,off/by1,off,off,off,off,off,off/by1,off,off,off,off,off,off 2:24");
}

TEST(CoilRule, TheSunAdvancesAfterEveryTurnAPassIncluded) {
    const Table table("coil-short sun=turn");
    EXPECT_EQ(table.after("5,off,off,off,off,off,off/24,off,off,off,off,off,off 1:4 0", "pass"),
              "5,off,off,off,off,off,off/24,off,off,off,off,off,off 2:5");
}

TEST(CoilRule, WithSunRoundItAdvancesAfterTheLastSeat) {
    const Table table("coil-short");
    EXPECT_EQ(table.events("24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:4 0", "pass"),
              (Kinds{Kind::Passed}));
    EXPECT_EQ(table.events("24,off,off,off,off,off,off/24,off,off,off,off,off,off 2:4 0", "pass"),
              (Kinds{Kind::Passed, Kind::SunMoved}));
}

TEST(CoilRule, ASlowSunAdvancesAfterEverySecondRound) {
    const Table table("coil-race");
    const std::string pieces = "20,off,off,off,off,off,off/20,off,off,off,off,off,off ";
    EXPECT_EQ(table.events(pieces + "2:4 0", "pass"), (Kinds{Kind::Passed}));
    EXPECT_EQ(table.after(pieces + "2:4 0", "pass"), pieces + "1:5");
    EXPECT_EQ(table.events(pieces + "1:5 0", "pass"), (Kinds{Kind::Passed}));
    EXPECT_EQ(table.events(pieces + "2:5 0", "pass"), (Kinds{Kind::Passed, Kind::SunMoved}));
    EXPECT_EQ(table.position(pieces + "1:5").sun(), 2);
    EXPECT_EQ(table.position(pieces + "1:6").sun(), 3);
    EXPECT_EQ(table.rules().standings(table.position(pieces + "2:77")).turnsLeft, 5);
    EXPECT_EQ(table.after(pieces + "2:79 0", "pass"), pieces + "-:80");
}

TEST(CoilRule, ASlowSunNeedsALengthOfAtMost50) {
    const std::string complaint = "With sun=slow, the house rule length must be 50 or less, not ";
    RuleSet race(catalogue(), "coil-race");
    RuleSet original(catalogue(), "coil");
    EXPECT_EQ(support::complaintOf([&] { race.set("length", "51"); }), complaint + "51.");
    EXPECT_EQ(support::complaintOf([&] { original.assign("sun=slow"); }), complaint + "60.");
    EXPECT_TRUE(race == RuleSet(catalogue(), "coil-race"));
    EXPECT_TRUE(original == RuleSet(catalogue(), "coil"));

    race.assignAll({"length=100", "sun=round"});
    EXPECT_EQ(race.value("length"), 100);
    race.setAndFit("sun", "slow");
    EXPECT_EQ(race.value("length"), 50);
    original.assignAll({"sun=slow", "length=50"});
    EXPECT_EQ(original.highest("length"), 50);
}

TEST(CoilRule, ARecordsHouseRulesAreJudgedTogether) {
    const auto complaintFor = [](const std::string& houseRules) {
        return support::complaintOf([&] {
            return parseRecord(catalogue(),
                               "vimanam record 1\nrules: coil-race\nhouse rules: " + houseRules +
                                   "\nseat 1: human gold\nseat 2: human indigo\nseed: 1\n");
        });
    };
    EXPECT_EQ(complaintFor("length=60 sun=round"), "accepted");
    EXPECT_THAT(complaintFor("length=60"), testing::HasSubstr("50 or less"));
}

TEST(CoilRule, AForfeitMovesTheSunToo) {
    const Table table("coil-short");
    EXPECT_EQ(table.rules()
                  .afterForfeit(
                      table.position("24,off,off,off,off,off,off/24,off,off,off,off,off,off 2:4"))
                  .sun(),
              5);
}

TEST(CoilRule, TheGameEndsAtSunset) {
    const Table table("coil-short");
    EXPECT_EQ(table.after("24,off,off,off,off,off,off/24,off,off,off,off,off,off 2:47 1", "pass"),
              "24,off,off,off,off,off,off/24,off,off,off,off,off,off -:48");
    EXPECT_EQ(
        table.rules()
            .standings(table.position("24,off,off,off,off,off,off/24,off,off,off,off,off,off 2:46"))
            .turnsLeft,
        3);
}

TEST(CoilRule, PointsCountAnimalsOffTakenAndAtHomeAndLions) {
    const Table table("coil-short");
    const Standings end = table.rules().standings(
        table.position("24,off,off,home,5,6,by2/by1,by1,home,home,1,2,3 -:48"));
    EXPECT_EQ(end.seats[0].points, 2 + 1 + 3 - 1);
    EXPECT_EQ(end.seats[1].points, 1 - 2);
    EXPECT_TRUE(end.seats[0].won);
    EXPECT_FALSE(end.seats[1].won);
}

TEST(CoilRule, EqualPointsShareTheWin) {
    const Table table("coil-short");
    const Standings end = table.rules().standings(
        table.position("24,home,home,home,home,home,home/24,home,home,home,home,home,home -:48"));
    EXPECT_TRUE(end.seats[0].won);
    EXPECT_TRUE(end.seats[1].won);
}

TEST(CoilRefusal, AlreadyOff) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 1", 1),
              Refusal::AlreadyOff);
}

TEST(CoilRefusal, AlreadyTaken) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,by2,off,off,off,off,off/24,off,off,off,off,off,off 1:0 1", 1),
              Refusal::AlreadyTaken);
    EXPECT_EQ(table.whyNot("by2,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0", 0),
              Refusal::AlreadyTaken);
}

TEST(CoilRefusal, CannotMoveOnZero) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,3,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0", 1),
              Refusal::CannotMoveOnZero);
}

TEST(CoilRefusal, OnlyMovesOnZero) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 1", 0),
              Refusal::OnlyMovesOnZero);
}

TEST(CoilRefusal, MustStopAtTurn) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("9,23,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2", 1),
              Refusal::MustStopAtTurn);
}

TEST(CoilRefusal, ThrowTooBig) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,47,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2", 1),
              Refusal::ThrowTooBig);
}

TEST(CoilRefusal, OwnPieceThere) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("5,3,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2", 1),
              Refusal::OwnPieceThere);
}

TEST(CoilRefusal, OpponentThere) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("24,3,off,off,off,off,off/5,off,off,off,off,off,off 1:0 2", 1),
              Refusal::OpponentThere);
}

TEST(CoilRefusal, SunThere) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("3,off,off,off,off,off,off/24,off,off,off,off,off,off 1:43 0", 0, 5),
              Refusal::SunThere);
}

TEST(CoilRefusal, HerdThere) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("3,off,off,off,off,off,off/24,5,43,off,off,off,off 1:0 0", 0, 5),
              Refusal::HerdThere);
}

TEST(CoilRefusal, WrongDistance) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("3,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0 0", 0, 10),
              Refusal::WrongDistance);
    EXPECT_EQ(table.whyNot("24,3,off,off,off,off,off/24,off,off,off,off,off,off 1:0 2", 1, 6),
              Refusal::WrongDistance);
}

TEST(CoilRefusal, HemmedIn) {
    const Table table("coil-short");
    EXPECT_EQ(table.whyNot("1,2,3,4,5,6,7/24,off,off,off,off,off,off 1:0 0", 0), Refusal::HemmedIn);
}

}  // namespace
}  // namespace vimanam
