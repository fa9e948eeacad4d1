#include "app/play/contest.h"

#include <QDir>
#include <QFile>

#include "app/learn/results_file.h"
#include "app/learn/rivalry.h"
#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "core/notation.h"
#include "core/record.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string storedFixture(const std::string& name) {
    return readTextFile(std::string(VIMANAM_TESTS_DIR "/fixtures/") + name, 1);
}

class FamilyMatch : public ModelTest {
protected:
    static GameChoice rivals(std::string_view preset, int bestOf) {
        GameChoice choice{vimanam::Setup(RuleSet(catalogue(), preset))};
        choice.setup.seats[0].name = "Meena";
        choice.setup.seats[1].name = "Ravi";
        choice.setup.contest.bestOf = bestOf;
        return choice;
    }

    void playAndLose(const GameChoice& choice, Seat loser) const {
        model->start(choice);
        settle(controller());
        controller().resign(loser);
    }

    [[nodiscard]] std::optional<Rivalry> rivalry() const {
        return rivalryIn(ResultsFile(model->folders().data).read(), match().setup());
    }
};

TEST_F(FamilyMatch, AlternatesTheFirstThrowUntilOneSideHasWonMost) {
    playAndLose(rivals("quick", 3), 1);
    std::vector<Seat> firsts{match().stateAt(0).position.mover()};
    for (const Seat loser : {0, 0}) {
        ASSERT_TRUE(awaitsNextGame(match()));
        playAndLose(rematchChoice(match()), loser);
        firsts.push_back(match().stateAt(0).position.mover());
    }
    EXPECT_THAT(firsts, ElementsAre(0, 1, 0));
    EXPECT_EQ(contestWinner(match()), 1);
    EXPECT_THAT(contestWins(match(), match().cursor()), ElementsAre(1, 2));
    EXPECT_THAT(rivalry().value().wins, ElementsAre(1, 2));

    model->start(rematchChoice(match()));
    EXPECT_TRUE(match().setup().contest == Contest{3});
}

TEST_F(FamilyMatch, ChangesSeatsWhereTheFirstSeatAlwaysBegins) {
    playAndLose(rivals("coil-short", 3), 1);
    model->start(rematchChoice(match()));
    EXPECT_EQ(match().setup().seats[1].name, "Meena");
    EXPECT_THAT(match().setup().contest.wins, ElementsAre(0, 1));
}

TEST_F(FamilyMatch, IsContinuedBetweenItsGamesButNotOnceItIsDecided) {
    playAndLose(rivals("quick", 3), 1);
    ASSERT_TRUE(model->store().latestUnfinished());
    QFile first(model->autosaver().path());
    ASSERT_TRUE(first.open(QIODevice::ReadWrite));
    first.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
    playAndLose(rematchChoice(match()), 1);
    EXPECT_FALSE(model->store().latestUnfinished());
}

TEST_F(FamilyMatch, KeepsAHeadStartForTheRematchAndNoLonger) {
    GameChoice choice = rivals("quick", 1);
    choice.headStarts[1] = {.piecesIn = 2, .gateOpen = true};
    model->settings().remember(choice);
    playAndLose(choice, 1);
    EXPECT_EQ(positionText(match().rules(), match().stateAt(0).position),
              "home,home,home/home,0,0+ 1");
    model->start(rematchChoice(match()));
    EXPECT_EQ(positionText(match().rules(), match().state().position),
              "home,home,home/home,0,0+ 2");
    EXPECT_TRUE(model->settings().lastChoice().headStarts == HeadStarts{});
}

TEST_F(FamilyMatch, SuggestsAHeadStartForWhoeverKeepsLosing) {
    for (int game = 0; game < 6; ++game) {
        playAndLose(rivals("quick", 1), 1);
    }
    const double chance = rivalry().value().firstChance;
    EXPECT_NEAR(chance, 0.8, 0.001);
    const HeadStarts starts = evenHeadStarts(match().rules(), chance);
    EXPECT_TRUE(starts[0] == HeadStart{});
    EXPECT_NEAR(combinedChance(chance, firstSeatsChance(match().rules(), starts)), 0.5, 0.1);
    EXPECT_TRUE(evenHeadStarts(match().rules(), 0.5) == HeadStarts{});
}

TEST(HeadStart, IsOfferedOnlyWhereTheRulesAllowIt) {
    const auto count = [](std::string_view preset) {
        return possibleHeadStarts(*RuleSet(catalogue(), preset).build()).size();
    };
    EXPECT_EQ(count("quick"), 8U);
    EXPECT_EQ(count("beads"), 4U) << "its first square holds one coin";
    EXPECT_EQ(count("coil-short"), 1U);
}

TEST(Placings, GoByPiecesOffAndThenByTheWayCome) {
    RuleSet rules(catalogue(), "amdavad");
    rules.setSeats(4);
    vimanam::Setup setup(rules);
    setup.start = parsePosition(*rules.build(), "0,0,0,1/0,0,1,off+/0,0,0,2/0,0,0,1 1");
    EXPECT_THAT(placings(Match(setup)), ElementsAre(3, 1, 2, 3));
}

TEST(VersionTwo, OfARecordReadsAndWritesBackTheSame) {
    const std::string text = storedFixture("records/match-2.vimanam");
    const Match match = parseRecord(catalogue(), text);
    EXPECT_TRUE(match.setup().contest == (Contest{3, {1, 0}}));
    EXPECT_EQ(recordText(match), text);

    std::string decided = text;
    decided.replace(decided.find("1-0"), 3, "2-0");
    EXPECT_THAT([&] { std::ignore = parseRecord(catalogue(), decided); },
                testing::ThrowsMessage<InputError>(HasSubstr("still going on")));
}

TEST(VersionTwo, OfTheResultsReadsAndWritesBackTheSame) {
    const std::string text = storedFixture("results/version-2.txt");
    const Results results = parseResults(text);
    EXPECT_EQ(resultsText(results), text);
    const std::vector<Rivalry> rivalries = rivalriesOf(results);
    ASSERT_EQ(rivalries.size(), 1U);
    EXPECT_THAT(rivalries[0].wins, ElementsAre(2, 0));
    EXPECT_GT(rivalries[0].firstChance, 4 / 6.0) << "one win was against a head start";
}

TEST_F(FamilyMatch, LeavesVersionOneResultsWholeWhenItAddsToThem) {
    const std::string old = storedFixture("results/version-1.txt");
    const ResultsFile file(model->folders().data);
    ASSERT_TRUE(QDir().mkpath(model->folders().data));
    ASSERT_FALSE(writeAtomically(file.path(), QByteArray::fromStdString(old)));
    playAndLose(rivals("quick", 1), 0);
    Results now = file.read();
    EXPECT_THAT(resultsText(now), testing::StartsWith("vimanam results 2\n"));
    now.resize(now.size() - 2);
    EXPECT_TRUE(now == parseResults(old));
}

}  // namespace
}  // namespace vimanam
