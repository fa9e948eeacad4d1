#include "core/match.h"

#include <gmock/gmock.h>

#include "core/notation.h"
#include "support/playing.h"

namespace vimanam {
namespace {

Match newMatch(std::string_view choice, int actions = 0) {
    Match match(Setup(support::ruleSetOf(choice), 9));
    Random random(1);
    support::playAtRandom(match, random, actions);
    return match;
}

std::string refusalOf(Match& match, const Action& action) {
    return support::complaintOf([&] { match.play(action); });
}

TEST(Match, AThrowWaitsForItsMove) {
    Match match = newMatch("classic");
    EXPECT_TRUE(match.moves().empty());
    match.play(Toss{Throw{5}});
    EXPECT_EQ(match.state().pending, Throw{5});
    match.play(match.moves()[0]);
    EXPECT_EQ(match.state().pending, std::nullopt);
    EXPECT_EQ(match.state().throws, 1);
    EXPECT_TRUE(match.eventsOf(0).empty());
    EXPECT_TRUE(happened(match.eventsOf(1), Event::Kind::Moved));
}

TEST(Match, UndoBringsTheSameThrowBack) {
    Match match = newMatch("classic", 60);
    for (int cursor = 0; cursor < 60; cursor += 2) {
        match.seek(cursor);
        EXPECT_EQ(match.nextThrow(), std::get<Toss>(match.action(cursor)).thrown);
    }
}

TEST(Match, NeitherMovesNorPlayersChangeTheThrows) {
    const Match first = newMatch("classic", 200);
    Match second = newMatch("classic");
    second.setSeat(1, {.colour = Colour::Plum, .player = Player::Master});
    Random random(2);
    support::playAtRandom(second, random, 200);
    EXPECT_NE(first.state().position, second.state().position);
    for (int index = 0; index < 200; index += 2) {
        EXPECT_EQ(first.action(index), second.action(index));
    }
}

TEST(Match, SeekingKeepsTheFutureAndPlayingReplacesIt) {
    Match match = newMatch("quick", 40);
    const State last = match.state();
    match.seek(-1);
    EXPECT_EQ(match.state().position, match.rules().start());
    match.seek(99);
    EXPECT_EQ(match.state(), last);
    match.seek(10);
    match.play(match.action(10));
    EXPECT_EQ(match.length(), 11);
}

TEST(Match, AnIllegalActionChangesNothing) {
    using testing::HasSubstr;
    Match match = newMatch("classic", 20);
    match.seek(0);
    EXPECT_THAT(refusalOf(match, Move::pass()), HasSubstr("a throw before"));
    EXPECT_THAT(refusalOf(match, Forfeit{}), HasSubstr("no throw to forfeit"));
    EXPECT_THAT(refusalOf(match, Toss{Throw{7}}), HasSubstr("cannot throw 7"));
    match.seek(1);
    EXPECT_THAT(refusalOf(match, Toss{Throw{1}}), HasSubstr("has no move"));
    EXPECT_THAT(refusalOf(match, Move(0, Place::home(), Place::off())), HasSubstr("not legal"));
    EXPECT_EQ(match.cursor(), 1);
    EXPECT_EQ(match.length(), 20);
}

TEST(Match, ResigningGivesTheOtherSeatTheWin) {
    Match match = newMatch("classic", 5);
    match.play(Resignation{0});
    EXPECT_FALSE(match.standingsAt(6).seats[0].won);
    EXPECT_TRUE(match.standingsAt(6).seats[1].won);
    EXPECT_FALSE(match.standingsAt(5).seats[1].won);
    EXPECT_EQ(refusalOf(match, Toss{Throw{1}}), "The game is already over.");
}

TEST(Match, OnlyOneOfTwoCanResign) {
    Match match = newMatch("amdavad seats=3");
    EXPECT_THAT(refusalOf(match, Resignation{0}), testing::HasSubstr("game for two"));
}

TEST(Match, AForfeitLosesEvenAnExtraThrow) {
    Match match = newMatch("classic");
    match.play(Toss{Throw{5}});
    match.play(Forfeit{});
    EXPECT_EQ(match.state().position.mover(), 1);
    EXPECT_EQ(match.state().pending, std::nullopt);
    EXPECT_TRUE(std::holds_alternative<Forfeit>(match.action(1)));
    EXPECT_TRUE(match.eventsOf(1).empty());
}

TEST(Match, MembersOfATeamThrowInTurn) {
    Match match = newMatch("classic");
    match.setSeat(0, {.members = {"Asha", "Bala"}});
    for (const int value : {6, 6, 2}) {
        match.play(Toss{Throw{value}});
        match.play(Move::pass());
    }
    std::vector<std::string> throwers;
    for (int index = 0; index <= match.length(); ++index) {
        throwers.push_back(match.throwerAt(index));
    }
    EXPECT_EQ(joined(throwers, ","), "Asha,Asha,Bala,Bala,Asha,Asha,");
}

TEST(Match, RefusesASetupThatDoesNotSuitTheRules) {
    vimanam::Setup setup(support::ruleSetOf("classic"));
    const auto complaint = [&] { return support::complaintOf([&] { return Match(setup); }); };
    setup.start = Position(2, 3);
    EXPECT_EQ(complaint(), "The starting position is for other rules.");
    setup.start = Position(2, 6);
    setup.start->put({0, 5}, Place::off());
    EXPECT_THAT(complaint(), testing::HasSubstr("the gate is shut"));
    setup.seats.pop_back();
    EXPECT_EQ(complaint(), "These rules need 2 players, not 1.");
}

}  // namespace
}  // namespace vimanam
