#include "games/table.h"

namespace vimanam {
namespace {

struct BadPosition {
    const char* name;
    const char* rules;
    const char* position;
    const char* reason;
};

const std::vector<BadPosition> badPositions{
    {"TooFewSeats", "classic coins=2", "home,home 1", "must have 2 seats, but it has 1"},
    {"TooManySeats", "amdavad", "0,0,0,0/0,0,0,0/0,0,0,0 1", "must have 2 seats, but it has 3"},
    {"WrongNumberOfPieces", "classic coins=2", "home,home/home 1",
     "Seat 2 must list 2 pieces, but it lists 1"},
    {"NoSeatToThrow", "classic coins=2", "home,home/home,home", "the seat to throw"},
    {"SeatOutOfRange", "classic coins=2", "home,home/home,home 3", "Use 1 to 2"},
    {"StepOutOfRange", "classic coins=2", "home,62+/home,home 1", "a step from 0 to 61"},
    {"NegativeStep", "classic coins=2", "home,-1/home,home 1", "a step from 0 to 61"},
    {"TwoWinners", "classic coins=2", "off,off+/off,off+ -", "Only one seat"},
    {"WonButNotOver", "classic coins=2", "off,off+/home,home 2", "must be over"},
    {"OverButNotWon", "classic coins=2", "home,off+/home,home -", "marked as over"},
    {"OnAShutGate", "classic coins=2", "home,50/home,home 1", "the gate is shut"},
    {"PastAShutGate", "amdavad", "0,0,0,17/0,0,0,0 1", "the gate is shut"},
    {"OffBehindAShutGate", "classic coins=2", "home,off/home,home 1", "the gate is shut"},
    {"TruceDueInVimanam", "classic coins=2", "30,40/31,40 1", "the truce must open"},
    {"TruceDueInAmdavad", "amdavad blocked=wait", "8,15,15,15/15,15,15,15 1",
     "the truce must open"},
    {"TakenInARace", "classic coins=2", "home,by2+/home,home 1", "No piece is taken"},
    {"OpponentsOnAnUnsafeSquare", "classic coins=2", "home,22/home,38 1", "with an opponent"},
    {"BreachOfSharingSafe", "classic coins=2 sharing=safe", "3,3/home,home 1",
     "only on safe squares"},
    {"BreachOfSharingNone", "classic coins=2 sharing=none", "home,5/home,5 1",
     "one piece to a square"},
    {"OnTheLastSquareWithFinishOn", "classic coins=2 finish=on", "home,61+/home,home 1",
     "No piece stays on step 61"},
    {"CountInVimanam", "classic coins=2", "home,home/home,home 1:1", "Nothing is counted"},
    {"HomeInAmdavad", "amdavad", "home,0,0,0/0,0,0,0 1", "has no home"},
    {"OpenGateWithAllOnTheStart", "amdavad", "0,0,0,0+/0,0,0,0 1", "its gate must be shut"},
    {"CountTooHigh", "amdavad", "0,0,0,0/0,0,0,0 1:3", "Use 1 to 2"},
    {"CountAfterTheEnd", "amdavad", "off,off,off,off+/0,0,0,0 -:1", "Nothing is counted"},
    {"LionAtHome", "coil-short", "home,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0",
     "The lion of seat 1"},
    {"LionOff", "coil-short", "24,off,off,off,off,off,off/off,off,off,off,off,off,off 1:0",
     "The lion of seat 2"},
    {"LionPastTheHead", "coil-short", "25,off,off,off,off,off,off/24,off,off,off,off,off,off 1:0",
     "from 1 to 24"},
    {"TakenByItsOwnSeat", "coil-short", "24,by1,off,off,off,off,off/24,off,off,off,off,off,off 1:0",
     "by another seat"},
    {"TakenByNobody", "coil-short", "24,by3,off,off,off,off,off/24,off,off,off,off,off,off 1:0",
     "names no seat"},
    {"TwoOfASeatOnTheHead", "coil-short",
     "24,24,off,off,off,off,off/24,off,off,off,off,off,off 1:0", "two pieces on the head"},
    {"OpponentsTogetherInTheCoil", "coil-short",
     "24,5,off,off,off,off,off/24,43,off,off,off,off,off 1:0", "together on square 5"},
    {"LionInCompany", "coil-short", "5,43,off,off,off,off,off/24,off,off,off,off,off,off 1:0",
     "must stand alone"},
    {"WrongSeatForTheSun", "coil-short sun=turn",
     "24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:3", "the turn of seat 2"},
    {"NoSun", "coil-short", "24,off,off,off,off,off,off/24,off,off,off,off,off,off 1",
     "the sun's step"},
    {"SunOutOfRange", "coil-short", "24,off,off,off,off,off,off/24,off,off,off,off,off,off -:49",
     "from 0 to 48"},
    {"SunsetButNotOver", "coil-short", "24,off,off,off,off,off,off/24,off,off,off,off,off,off 1:48",
     "over exactly when"},
    {"OverBeforeSunset", "coil-short", "24,off,off,off,off,off,off/24,off,off,off,off,off,off -:47",
     "over exactly when"},
    {"TooManyRounds", "coil-race", "20,off,off,off,off,off,off/20,off,off,off,off,off,off -:81",
     "the rounds played, from 0 to 80"},
    {"OverBeforeTheLastRound", "coil-race",
     "20,off,off,off,off,off,off/20,off,off,off,off,off,off -:79", "80 rounds"},
    {"GateInTheCoil", "coil-short", "24,off,off,off,off,off,off+/24,off,off,off,off,off,off 1:0",
     "has no gates"},
};

class RefusedPosition : public testing::TestWithParam<BadPosition> {};

TEST_P(RefusedPosition, GetsItsReason) {
    EXPECT_THAT(Table(GetParam().rules).complaint(GetParam().position),
                testing::HasSubstr(GetParam().reason));
}

INSTANTIATE_TEST_SUITE_P(, RefusedPosition, testing::ValuesIn(badPositions),
                         [](const auto& test) { return test.param.name; });

TEST(SettledPosition, IsSortedAndHasItsTruce) {
    const Table table("classic coins=2");
    Position edited = table.position("home,30/31,40 1");
    edited.put({0, 0}, Place::onStep(40));
    EXPECT_EQ(positionText(table.rules(), table.rules().settled(edited)), "30,40+/31,40+ 1");
}

}  // namespace
}  // namespace vimanam
