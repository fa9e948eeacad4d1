#include "app/classroom/challenger.h"
#include "app/classroom/floor_game.h"
#include "app/classroom/position_draft.h"
#include "app/classroom/risk_report.h"
#include "app/classroom/teams.h"
#include "app/model_fixture.h"
#include "core/notation.h"
#include "core/record.h"

namespace vimanam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Match classMatchAt(const char* preset, const char* position, int thrown = -1) {
    Setup setup{RuleSet(catalogue(), preset)};
    setup.start = parsePosition(*setup.rules.build(), position);
    Match match(setup);
    if (thrown >= 0) {
        match.play(Toss{Throw{thrown}, true});
    }
    return match;
}

std::vector<std::string> risksRead(const Match& match, Horizon horizon) {
    std::vector<std::string> texts;
    for (const RiskLine& line : risksIn(match.rules(), match.state(), horizon)) {
        texts.push_back(riskText(match, match.state().position, line).toStdString());
    }
    return texts;
}

TEST(Teams, NamesMayBeTypedOrPastedFromARegister) {
    EXPECT_THAT(membersFrom(" Asha  Rao,Ben;\tசித்ரா\r\nDev\n, ,"),
                ElementsAre("Asha Rao", "Ben", "சித்ரா", "Dev"));
}

TEST(Teams, AClassKeepsItsTeamsEvenThoseThatSitOutButNotAComputer) {
    GameChoice choice = classChoice({}, floorRules(4));
    choice.setup.seats[1].player = Player::Casual;
    choice.setup.seats[3].name = "Tigers";
    choice.setup.seats[3].members = {"Asha"};
    choice.setSeatCount(2);
    const std::vector<SeatSetup> next =
        classChoice({.teams = teamsOf(choice)}, floorRules(4)).setup.seats;
    EXPECT_EQ(next[1].player, Player::Human);
    EXPECT_EQ(next[3].name, "Tigers");
    EXPECT_THAT(next[3].members, ElementsAre("Asha"));
}

TEST(Teams, EveryChildGetsOnePlaceEvenWithANamesake) {
    std::vector<SeatSetup> seats{{.members = {"Asha", "Ben"}}, {}};
    shareOut({"Asha", "Asha", "Ben", "Dev", "Ira"}, seats);
    EXPECT_THAT(seats[0].members, ElementsAre("Asha", "Ben", "Ira"));
    EXPECT_THAT(seats[1].members, ElementsAre("Asha", "Dev"));
}

TEST(RiskReport, ComparesMovesByTheRiskToTheWholeSide) {
    EXPECT_THAT(risksRead(classMatchAt("quick", "home,8,12/home,home,20 1", 2), Horizon::NextThrow),
                ElementsAre("After move 1: 1/64 (2%). Player 2 needs 6.",
                            "After move 2: 15/64 (23%). Player 2 needs 2."));
    EXPECT_THAT(
        risksRead(classMatchAt("quick", "home,10,13/home,home,20 1", 2), Horizon::NextThrow),
        testing::Contains("After move 1: 5/16 (31%). Player 2 needs 3. The moved coin is safe."));
}

TEST(RiskReport, CountsExtraThrowsOnlyForTheWholeTurn) {
    const Match match = classMatchAt("quick", "14,off,off+/20,off,off+ 2");
    EXPECT_THAT(risksRead(match, Horizon::NextThrow),
                testing::Contains("Player 1, coin on its step 14: 15/64 (23%). Player 2 needs 2."));
    EXPECT_THAT(risksRead(match, Horizon::WholeTurn),
                testing::Contains("Player 1, coin on its step 14: 249/1024 (24%). Player 2 needs "
                                  "2, or 1 then 1."));
}

TEST(RiskReport, ClaimsNoFractionForACountThatWasCutShort) {
    Risk risk{.chance = Fraction(1, 4), .movesCounted = 3, .atMost = 0.251};
    EXPECT_EQ(chanceText(risk), "about 25%");
    risk.atMost = 0.3;
    EXPECT_EQ(chanceText(risk), "from 25% to 30%");
}

TEST(PositionDraft, OffersEveryPlaceThatPlayReaches) {
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            const PositionDraft draft(RuleSet(catalogue(), preset.name), {});
            std::vector<std::vector<Place>> offered;
            offered.reserve(draft.position.piecesPerSeat());
            for (int index = 0; index < draft.position.piecesPerSeat(); ++index) {
                offered.push_back(draft.placesFor({1, index}));
            }
            Random random(7);
            for (Match match = draft.match(5); !match.state().isOver();) {
                match.play(Toss{match.nextThrow()});
                match.play(match.moves()[random.below(match.moves().size())]);
                for (int index = 0; index < std::ssize(offered); ++index) {
                    ASSERT_THAT(offered[index],
                                testing::Contains(match.state().position.at({1, index})))
                        << preset.name;
                }
            }
        }
    }
}

TEST(PositionDraft, CallsATruceButNeverToExcuseACoinPastAShutGate) {
    PositionDraft draft(classMatchAt("quick", "16,21,24/19,24,27 1"), 0);
    draft.position.put({0, 0}, Place::onStep(18));
    EXPECT_TRUE(draft.callsTruce());
    EXPECT_EQ(draft.problem(), "");
    EXPECT_TRUE(draft.match(1).state().position.isGateOpen(1));
    draft.position.put({0, 0}, Place::onStep(33));
    EXPECT_THAT(draft.problem().toStdString(), HasSubstr("past its gate"));
}

TEST(PositionDraft, KnowsTheCentreTheWayOutAndWhoseTurnTheSunGives) {
    const PositionDraft amdavad(RuleSet(catalogue(), "amdavad"), {});
    EXPECT_EQ(amdavad.placeOn({0, 0}, amdavad.rules().board().routes[0].squares.back()),
              Place::off());

    PositionDraft coil(RuleSet(catalogue(), "coil"), {});
    const SquareId tenth = coil.rules().board().routes[0].squareAt(10);
    EXPECT_EQ(coil.placeOn({0, 1}, tenth), Place::onStep(10));
    coil.position.put({0, 1}, Place::onStep(70));
    EXPECT_EQ(coil.placeOn({0, 1}, tenth), Place::onStep(110));
    coil.setSun(7);
    EXPECT_EQ(coil.position.mover(), 1);
    EXPECT_EQ(coil.problem(), "");

    PositionDraft race(RuleSet(catalogue(), "coil-race"), {});
    race.setSun(7);
    EXPECT_EQ(race.position.sun(), 3);
    EXPECT_EQ(race.position.roundsOnStep(), 1);
    EXPECT_EQ(race.problem(), "");
}

class ChallengerTest : public ModelTest {
protected:
    void challengeAt(const char* position, int thrown) {
        controller().begin(classMatchAt("quick", position, thrown));
        challenger.start({{.text = "One"}, {.text = "Two"}, {.text = "Three"}}, 1);
        settle(controller());
    }

    Challenger challenger{controller()};
};

TEST_F(ChallengerTest, HoldsEvenAMoveThatWouldBeMadeAutomatically) {
    controller().setAutomation({.forcedMoves = true});
    challengeAt("home,home,8/home,home,home 1", 2);
    EXPECT_EQ(controller().phase(), Phase::Held);
    challenger.judge(true);
    settle(controller());
    EXPECT_EQ(match().state().position.at({0, 2}), Place::onStep(10));
}

TEST_F(ChallengerTest, DrawsNoCardForAThrowThatCannotBeUsed) {
    challengeAt("home,home,home/home,home,home 1", 2);
    EXPECT_EQ(challenger.card(), nullptr);
    EXPECT_EQ(controller().phase(), Phase::AwaitingThrow);
}

TEST_F(ChallengerTest, RecordsAFailureAndBringsTheCardBackAfterUndo) {
    challengeAt("home,home,8/home,home,home 1", 5);
    ASSERT_NE(challenger.card(), nullptr);
    const Card drawn = *challenger.card();
    challenger.judge(false);
    settle(controller());
    EXPECT_THAT(recordText(match()), HasSubstr("1 real 5 forfeits"));
    EXPECT_EQ(match().state().position.mover(), 1);

    controller().undo();
    settle(controller());
    ASSERT_NE(challenger.card(), nullptr);
    EXPECT_EQ(challenger.card()->text, drawn.text);
    challenger.stop();
    settle(controller());
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
}

}  // namespace
}  // namespace vimanam
