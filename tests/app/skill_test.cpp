#include <tuple>

#include "app/learn/progress.h"
#include "app/learn/results_file.h"
#include "app/model_fixture.h"
#include "app/wording/skill_words.h"
#include "core/record.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

/// A game against `beginner`, played like `strong` or like `beginner`.
GameResult playedGame(Ending verdict, bool well, bool helped = false) {
    return {.game = "vimanam",
            .verdict = verdict,
            .skill = {10, well ? 0.03 : 0.4, {0.4, 0.15, 0.03}},
            .helped = helped};
}

TEST(StoredSkill, ReadsAndWritesBackTheSame) {
    const std::string text = readTextFile(VIMANAM_TESTS_DIR "/fixtures/results/skill-2.txt", 1);
    const Results results = parseResults(text);
    EXPECT_TRUE(results.at(0).helped);
    EXPECT_EQ(results.at(0).skill.level(), Player::Strong);
    EXPECT_EQ(results.at(1).skill.level(), Player::Casual);
    EXPECT_EQ(resultsText(results), text);

    const std::string record =
        readTextFile(VIMANAM_TESTS_DIR "/fixtures/records/helped-2.vimanam", 1);
    EXPECT_TRUE(parseRecord(catalogue(), record).wasHelped());
    EXPECT_EQ(recordText(parseRecord(catalogue(), record)), record);
}

TEST(StoredSkill, ThatIsMiswrittenIsRefused) {
    for (const std::string field :
         {"skill=1,2,3", "skill=1,2,3,4,-5", "skill=1,2.5,3,4,5", "helped"}) {
        EXPECT_THROW(
            std::ignore = parseResults("vimanam results 2\nt 1 coil casual won " + field + " \"\""),
            InputError)
            << field;
    }
}

TEST(SkillTrend, ComparesTheLastFiveGamesWithoutHelpWithTheFiveBefore) {
    Results results(5, playedGame(Ending::Shared, false));
    results.insert(results.end(), 5, playedGame(Ending::Shared, true));
    results.push_back(playedGame(Ending::Shared, false, true));
    const TrackRecord progress = progressOf(results).front();
    EXPECT_EQ(progress.recent.level(), Player::Strong);
    EXPECT_EQ(progress.earlier.level(), Player::Beginner);
    EXPECT_TRUE(progress.trend.back().helped);
    EXPECT_EQ(progress.suggested, Player::Casual);
}

TEST(SkillTrend, WinsWithHelpDoNotSuggestAHarderLevel) {
    EXPECT_EQ(progressOf(Results(4, playedGame(Ending::Won, true, true))).front().suggested,
              Player::Beginner);
}

using KeptSkill = ModelTest;

TEST_F(KeptSkill, AHintMarksTheGameAsHelpedEvenAfterARestart) {
    start(Player::Beginner);
    act(controller(), 10'000);
    start(Player::Beginner, 2);
    while (controller().phase() != Phase::AwaitingMove) {
        act(controller(), 1);
    }
    model->advisor().askForHint();
    const QString path = model->autosaver().path();
    model.reset();
    model = anotherCopy();
    model->resume(path);
    act(controller(), 10'000);
    EXPECT_TRUE(skillReport(match()).contains("with help"));

    const Results results = ResultsFile(model->folders().data).read();
    ASSERT_EQ(results.size(), 2U);
    EXPECT_FALSE(results[0].helped);
    EXPECT_TRUE(results[1].helped);
    EXPECT_GT(results[1].skill.choices, 0);
    EXPECT_NEAR(results[1].skill.lost, skillOf(match(), 0).lost, 1e-4);
}

}  // namespace
}  // namespace vimanam
