#include "core/record.h"

#include <gmock/gmock.h>

#include "core/notation.h"
#include "support/files.h"
#include "support/playing.h"
#include "support/properties.h"

namespace vimanam {
namespace {

/// Reads a fixture, which must also be written back byte for byte.
Match fixtureMatch(const std::string& name) {
    const std::filesystem::path path = support::testFile("fixtures/records/" + name + ".vimanam");
    Match match = readRecord(catalogue(), path);
    EXPECT_EQ(recordText(match), support::bytesOf(path));
    return match;
}

std::string finalPosition(const Match& match) {
    return positionText(match.rules(), match.state().position);
}

TEST(RecordVersion1, VimanamWithAPendingThrow) {
    const Match match = fixtureMatch("vimanam-1");
    EXPECT_EQ(finalPosition(match), "home,3,4+/home,home,home 1");
    EXPECT_EQ(match.state().pending, Throw{3});
    EXPECT_EQ(match.setup().seats[0].name, "மீனா");
    EXPECT_EQ(match.setup().seats[1].name, R"(Ravi "the <b>bold</b>" #1/2)");
    EXPECT_EQ(match.setup().seed, UINT64_MAX);
    EXPECT_EQ(match.started, "2026-01-15T09:30:00Z");
    EXPECT_EQ(match.undos, 2);
}

TEST(RecordVersion1, AmdavadWithATeamRealThrowsAndAForfeit) {
    const Match match = fixtureMatch("amdavad-1");
    EXPECT_EQ(finalPosition(match), "0,0,7,8+/0,0,0,4/0,0,0,0 2:1");
    EXPECT_TRUE(match.setup().seats[0].realThrows);
    EXPECT_THAT(match.setup().seats[0].members, testing::ElementsAre("Asha", "ધ્રુવ"));
}

TEST(RecordVersion2, AGameOnTheFloorKeepsItsClock) {
    const Match match = fixtureMatch("floor-2");
    EXPECT_EQ(match.setup().floor, (FloorPlay{.minutes = 30, .movesPerCard = 3}));
    EXPECT_EQ(match.secondsLeft, 1234);
}

TEST(RecordVersion1, TheCoilFromAPositionToTheEnd) {
    EXPECT_EQ(finalPosition(fixtureMatch("coil-1")),
              "7,off,home,home,home,home,home/24,by1,3,home,home,home,home -:48");
}

TEST(RecordVersion1, AResignation) {
    EXPECT_EQ(fixtureMatch("resigned-1").state().resigned, 0);
}

TEST(Record, StopsAtTheCursor) {
    Match match = fixtureMatch("vimanam-1");
    match.seek(3);
    EXPECT_THAT(recordText(match), testing::EndsWith("\n\n1 5 home-0\n1 2\n"));
}

TEST(Record, ANameCannotStartALineOfItsOwn) {
    Match match = fixtureMatch("coil-1");
    match.setSeat(0, {.name = "a\"\nseed: 5"});
    EXPECT_EQ(parseRecord(catalogue(), recordText(match)).setup().seats[0].name, "a\" seed: 5");
}

std::string awkwardName(Random& random) {
    static constexpr std::array parts{"\"", "“",      "”",  "#",    "<b>",  "/", ":",
                                      " ",  "\u00A0", "\\", "Real", "ಕಾವ್ಯ", "🐚"};
    std::string name;
    for (int count = random.below(6); count > 0; --count) {
        name += parts[random.below(parts.size())];
    }
    return name;
}

Match drawnMatch() {
    const Game& game =
        catalogue()[support::drawnNumber(0, static_cast<int>(catalogue().size()) - 1)];
    RuleSet rules(catalogue(), game.presets.back().name);
    rules.setSeats(rules.has("seats") ? support::drawnNumber(2, 4) : 2);
    Setup setup(support::withDrawnHouseRules(rules), support::drawnSeed());
    Random random(setup.seed);
    for (SeatSetup& seat : setup.seats) {
        seat.name = awkwardName(random);
        seat.player = static_cast<Player>(random.below(8));
        seat.realThrows = random.below(2) == 0;
        seat.members.resize(random.below(3), awkwardName(random));
    }
    Match match(setup);
    if (support::drawnNumber(0, 1) == 1) {
        support::playAtRandom(match, random, 40);
        setup.start = match.state().position;
        match = Match(setup);
    }
    support::playAtRandom(match, random, support::drawnNumber(0, 300));
    if (match.state().pending && random.below(2) == 0) {
        match.play(Forfeit{});
    }
    match.undos = random.below(3);
    return match;
}

TEST(Record, RoundTrips) {
    support::expectAlways(100, [] {
        const Match match = drawnMatch();
        const Match again = parseRecord(catalogue(), recordText(match));
        bool same = again.setup() == match.setup() && again.state() == match.state() &&
                    again.undos == match.undos && again.length() == match.length();
        for (int index = 0; same && index < match.length(); ++index) {
            same = again.action(index) == match.action(index);
        }
        if (!same) {
            RC_FAIL(recordText(match));
        }
    });
}

}  // namespace
}  // namespace vimanam
