#include "train/solution.h"

#include <gmock/gmock.h>

#include <sstream>

#include "ai/situations.h"
#include "support/files.h"
#include "train/measures.h"
#include "train/solver.h"

namespace vimanam::train {
namespace {

/// The table is right if looking a throw ahead through the real engine changes nothing.
void expectAgreesWithTheEngine(const Rules& rules, const Solution& solution) {
    const OneThrowAhead ahead(rules, solution);
    for (int game = 0; game < 30; ++game) {
        for (const Situation& at : support::situationsOf(rules, 30, game)) {
            ASSERT_NEAR(solution.evaluate(at.position)[0], ahead.evaluate(at.position)[0], 1e-5)
                << positionText(rules, at.position);
        }
    }
}

TEST(Solution, OfQuickWithTwoCoinsIsKnownAndTheExpertIsCloseToIt) {
    const auto rules = support::ruleSetOf("quick coins=2").build();
    Solver solver(*rules);
    const Solution solution(*rules, solver.tableInMemory());
    EXPECT_NEAR(solution.evaluate(rules->start())[0], 0.49780, 0.000005);
    EXPECT_LE(solver.residual(), 1e-6);
    expectAgreesWithTheEngine(*rules, solution);

    const auto loss = [&](const Evaluator& evaluator, Player player) {
        return grade(*rules, evaluator, player, solution, 10, 1).loss.mean();
    };
    EXPECT_LT(loss(*evaluatorFor(*rules), Player::Expert), 0.02);
    EXPECT_GT(loss(solution, Player::Greedy), 0.05);

    EXPECT_GT(grade(*rules, *evaluatorFor(*rules), Player::Greedy, solution, 4, 1).shownWell.mean(),
              0.99);
    EXPECT_EQ(accuracyOf(*rules, solution, solution, 2, 1).loss.mean(), 0);
    EXPECT_GT(accuracyOf(*rules, *evaluatorFor(*rules), solution, 2, 1).squareError.mean(), 0);
}

TEST(Solution, AgreesWithTheEngineUnderOtherHouseRules) {
    for (const char* const choice : {"beads coins=1", "sticks coins=1 board=6",
                                     "classic coins=1 board=4 mouth=30", "beads coins=2 board=3"}) {
        SCOPED_TRACE(choice);
        const auto rules = support::ruleSetOf(choice).build();
        expectAgreesWithTheEngine(*rules, Solution(*rules));
    }
}

TEST(Solution, RefusesWhatItCannotSolve) {
    const auto complaint = [](std::string_view choice) {
        return support::complaintOf([choice] { Solution(*support::ruleSetOf(choice).build()); });
    };
    EXPECT_THAT(complaint("classic"), testing::HasSubstr("up to 3 coins"));
    EXPECT_THAT(complaint("coil"), testing::HasSubstr("Only Vimanam"));
    EXPECT_THAT(complaint("quick board=6"), testing::HasSubstr("over 12 GB"));
}

std::string tableOfVersion(int version) {
    return support::bytesOf(
        support::testFile("fixtures/tables/version-" + std::to_string(version) + ".table"));
}

std::unique_ptr<std::istream> streamOf(const std::string& bytes) {
    return std::make_unique<std::istringstream>(bytes);
}

TEST(Solution, IsReadFromEveryVersionButOnlyWholeAndForItsOwnRules) {
    const auto rules = support::ruleSetOf("quick coins=1").build();
    const auto others = support::ruleSetOf("quick coins=1 mouth=60").build();
    const Solution fresh(*rules);
    for (const int version : {1, 2}) {
        SCOPED_TRACE(version);
        const std::string bytes = tableOfVersion(version);
        const Solution stored(*rules, streamOf(bytes));
        EXPECT_NEAR(stored.evaluate(rules->start())[0], fresh.evaluate(rules->start())[0], 1e-5);
        expectAgreesWithTheEngine(*rules, stored);
        EXPECT_THROW(Solution(*rules, streamOf(bytes.substr(0, 1000))), InputError);
        EXPECT_THROW(Solution(*others, streamOf(bytes)), InputError);
    }
}

TEST(Solver, GoesOnFromItsProgressToTheSameTable) {
    const auto rules = support::ruleSetOf("quick coins=1").build();
    Solver first(*rules);
    first.sweep();
    const std::string progress = first.progress();
    Solver second(*rules);
    second.resume(progress);
    EXPECT_EQ(second.sweeps(), 1);
    const auto tableOf = [](Solver& solver) {
        std::ostringstream bytes;
        bytes << solver.tableInMemory()->rdbuf();
        return bytes.str();
    };
    EXPECT_TRUE(tableOf(second) == tableOf(first));
    EXPECT_EQ(second.sweeps(), first.sweeps());

    EXPECT_THROW(second.resume(progress.substr(0, progress.size() - 1)), InputError);
    EXPECT_THROW(Solver(*support::ruleSetOf("quick coins=1 mouth=60").build()).resume(progress),
                 InputError);
}

TEST(EngineCheck, TellsASolutionFromOneForOtherDice) {
    const auto rules = support::ruleSetOf("quick coins=1").build();
    const Solution wrong(*support::ruleSetOf("quick coins=1 mouth=60").build());
    EXPECT_LT(checkThroughEngine(*rules, Solution(*rules), 4, 1).residual, 1e-5);
    EXPECT_GT(checkThroughEngine(*rules, wrong, 4, 1).residual, 1e-3);
}

}  // namespace
}  // namespace vimanam::train
