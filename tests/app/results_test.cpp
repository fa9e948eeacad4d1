#include <QFile>

#include "app/learn/progress.h"
#include "app/learn/results_file.h"
#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

std::string resultsFixture() {
    return readTextFile(VIMANAM_TESTS_DIR "/fixtures/results/version-1.txt", 1);
}

/// After games of which each is a level's initial and w, l or s.
Player suggestedAfter(const QString& games) {
    Results results;
    for (const QString& game : games.split(' ')) {
        results.push_back({.game = "vimanam",
                           .level = windowPlayers.at(QString(" bcsem").indexOf(game[0])),
                           .verdict = static_cast<Ending>(QString("wls").indexOf(game[1]))});
    }
    return progressOf(results).front().suggested;
}

TEST(Results, VersionOneReadsAndWritesBackTheSame) {
    const Results results = parseResults(resultsFixture());
    ASSERT_EQ(results.size(), 6U);
    EXPECT_TRUE(results[4] == (GameResult{"2026-01-17T08:00:00Z", 10, "amdavad", Player::Casual,
                                          Ending::Lost, "மீனா \"the fast\""}));
    EXPECT_EQ(resultsText(results), resultsFixture());
}

TEST(Results, AreCountedByNameGameAndLevel) {
    const std::vector<TrackRecord> everyone = progressOf(parseResults(resultsFixture()));
    ASSERT_EQ(everyone.size(), 3U);
    EXPECT_EQ(everyone[0].name, "Meena");
    EXPECT_EQ(everyone[0].levels.at(Player::Beginner).won, 3);
    EXPECT_EQ(everyone[0].levels.at(Player::Beginner).lost, 1);
    EXPECT_EQ(everyone[0].suggested, Player::Casual);
    EXPECT_EQ(everyone[2].levels.at(Player::Master).shared, 1);
}

TEST(Results, SuggestALevelAfterThreeInFour) {
    EXPECT_EQ(suggestedAfter("cw cw"), Player::Casual);
    EXPECT_EQ(suggestedAfter("cw cl cw cw"), Player::Strong);
    EXPECT_EQ(suggestedAfter("cw cw cl cs cw"), Player::Casual);
    EXPECT_EQ(suggestedAfter("cl cl cl"), Player::Beginner);
    EXPECT_EQ(suggestedAfter("cw cw cw sl cw"), Player::Casual);
    EXPECT_EQ(suggestedAfter("bl bl bl"), Player::Beginner);
    EXPECT_EQ(suggestedAfter("mw mw mw"), Player::Master);
}

TEST(Results, DamageIsNamedWithItsLine) {
    const std::string head = "vimanam results 1\n\n";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"\n\nvimanam record 1", "not a file"},
             {"\n\nvimanam results 0", "not a file"},
             {"\n\nvimanam results 3", "newer"},
             {head + "t 1 vimanam casual won", "needs a time"},
             {head + "t 1 chess casual won \"\"", "chess"},
             {head + "t 1 coil human won \"\"", "human"},
             {head + "t 1 coil casual drew \"\"", "drew"}}) {
        try {
            ADD_FAILURE() << parseResults(text).size() << " results in " << text;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), HasSubstr(cause));
            EXPECT_EQ(error.line(), 3);
        }
    }
}

using KeptResults = ModelTest;

TEST_F(KeptResults, CountAGameOnceAsItFirstEnded) {
    start(Player::Beginner);
    controller().resign(0);
    controller().undo();
    settle(controller());
    controller().resign(1);
    const Results results = ResultsFile(model->folders().data).read();
    ASSERT_EQ(results.size(), 1U);
    EXPECT_EQ(results[0].verdict, Ending::Lost);
    EXPECT_EQ(results[0].level, Player::Beginner);
}

TEST_F(KeptResults, LeaveOutGamesBetweenNamelessPeople) {
    start(Player::Human);
    controller().resign(0);
    EXPECT_FALSE(QFile::exists(ResultsFile(model->folders().data).path()));
}

TEST_F(KeptResults, NeverOverwriteAFileThatCannotBeRead) {
    start(Player::Beginner);
    const QString path = ResultsFile(model->folders().data).path();
    ASSERT_FALSE(writeAtomically(path, "vimanam results 3\n"));
    controller().resign(0);
    EXPECT_EQ(readTextFile(nativePath(path), 1), "vimanam results 3\n");
}

TEST_F(KeptResults, SurviveAWindowsEditor) {
    const ResultsFile file(home.path());
    ASSERT_FALSE(writeAtomically(
        file.path(),
        "\xEF\xBB\xBF" + QByteArray::fromStdString(resultsFixture()).replace("\n", " \r\n")));
    EXPECT_EQ(resultsText(file.read()), resultsFixture());
}

TEST_F(KeptResults, CountAGameWhoseLastMoveIsNeverShown) {
    start(Player::Beginner);
    QObject::disconnect(&controller(), &Controller::announced, &controller(), nullptr);
    controller().resign(0);
    ASSERT_EQ(controller().phase(), Phase::Showing);
    EXPECT_EQ(ResultsFile(model->folders().data).read().size(), 1U);
}

}  // namespace
}  // namespace vimanam
