#include "train/trainer.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <tuple>

#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "ai/situations.h"
#include "support/files.h"
#include "train/algebra.h"
#include "train/commands.h"
#include "train/optimiser.h"
#include "train/self_play.h"
#include "train/solution.h"

namespace vimanam::train {
namespace {

constexpr std::array smallLayers{32, 32};

double meanError(const Rules& rules, const Network& network, const Solution& solution) {
    const NetworkEvaluator evaluator(rules, std::make_shared<Network>(network));
    double sum = 0;
    for (int game = 0; game < 20; ++game) {
        for (const Situation& at : support::situationsOf(rules, 10, game)) {
            sum += std::abs(evaluator.evaluate(at.position)[0] - solution.evaluate(at.position)[0]);
        }
    }
    return sum / 200;
}

TEST(Trainer, ComesNearTheSolutionBySelfPlayAlone) {
    const auto rules = support::ruleSetOf("quick coins=1").build();
    const Solution solution(*rules);
    Random random(1);
    const Network start = randomNetwork(encoderFor(*rules)->inputCount(), smallLayers, random);
    const Course course{.subjects = {{rules->ruleSet(), 1}},
                        .positions = 20'000,
                        .rate = 0.02F,
                        .uses = 1,
                        .batch = 256};
    EXPECT_LT(meanError(*rules, trained(start, course, random), solution),
              meanError(*rules, start, solution) / 3);
}

TEST(Trainer, GivesTheSameNetworkForTheSameSeed) {
    const RuleSet rules = support::ruleSetOf("quick coins=1");
    const auto bytesFor = [&rules](std::uint64_t seed) {
        Random random(seed);
        const Course course{.subjects = {{rules, 1}}, .positions = 400, .uses = 1, .batch = 32};
        return networkBytes(
            trained(randomNetwork(encoderFor(*rules.build())->inputCount(), smallLayers, random),
                    course, random));
    };
    const std::string first = bytesFor(1);
    EXPECT_TRUE(bytesFor(1) == first);
    EXPECT_FALSE(bytesFor(2) == first);
}

TEST(Network, ScoresAsBeforeOnceGrown) {
    Random random(1);
    const Network small = randomNetwork(3, smallLayers, random);
    const Network large = grown(small, 4, std::array{64, 64, 32}, random);
    Network::Activations activations{};
    const float before = small.score(std::vector<Input>{{0, 9}, {2, -7}}, activations);
    EXPECT_NE(before, 0);
    EXPECT_EQ(large.score(std::vector<Input>{{0, 9}, {2, -7}, {3, 5}}, activations), before);
    EXPECT_THROW(std::ignore = grown(large, 4, smallLayers, random), InputError);
    EXPECT_THROW(std::ignore = grown(small, 2, smallLayers, random), InputError);
}

TEST(Algebra, MakesRowsOrthonormal) {
    Random random(1);
    Matrix matrix = randomNetwork(32, smallLayers, random).layers.front();
    orthonormalise(matrix);
    const Matrix square = product(matrix, transposed(matrix));
    const Matrix one = identity(32);
    for (std::size_t at = 0; at < square.all().size(); ++at) {
        ASSERT_NEAR(square.all()[at], one.all()[at], 1e-5) << at;
    }
}

TEST(SelfPlay, HasNothingToTeachAPerfectEvaluator) {
    const auto rules = support::ruleSetOf("quick coins=1").build();
    const Solution solution(*rules);
    Random random(1);
    const std::vector<Example> examples = playForExamples(*rules, solution, 1, random).examples;
    ASSERT_GT(examples.size(), 10);
    for (const Example& example : examples) {
        EXPECT_NEAR(example.target[0], solution.evaluate(example.position)[0], 1e-4);
    }
}

TEST(Syllabus, CoversEveryHouseRuleOfOneBoard) {
    Random random(1);
    std::set<std::string> seen;
    for (const char* const choice : {"classic", "classic coins=3"}) {
        const RuleSet main = support::ruleSetOf(choice);
        double total = 0;
        for (const Subject& subject : syllabusFor(main, 0.5, 100, random)) {
            EXPECT_EQ(networkNameFor(subject.rules), networkNameFor(main));
            total += subject.share;
            for (const char* const rule : {"coins", "dice", "sharing", "finish", "gate"}) {
                seen.insert(rule + subject.rules.text(rule));
            }
        }
        EXPECT_NEAR(total, 1, 1e-9);
    }
    EXPECT_EQ(seen.size(), 12 + 3 + 3 + 3 + 2);
}

std::string printedBy(std::vector<std::string> words) {
    std::istringstream in;
    std::ostringstream out;
    const int status = cli::run(program(), std::move(words), {in, out, out});
    return out.str() + "status " + std::to_string(status);
}

TEST(TrainCommands, PassFilesToEachOther) {
    const support::ScratchFolder folder;
    const std::string network = (folder.path() / "a.network").string();
    const std::string table = (folder.path() / "a.table").string();
    const auto printed = [](std::vector<std::string> words) {
        words.insert(words.end(), {"--rules", "quick", "--set", "coins=1"});
        return printedBy(std::move(words));
    };
    EXPECT_THAT(
        printed({"learn", "--share", "100", "--thousands", "1", "--memory", "500", "--layers", "32",
                 "--batch", "128", "--out", network}),
        testing::AllOf(testing::HasSubstr("positions, error "), testing::EndsWith("status 0")));
    EXPECT_THAT(printed({"solve", "--out", table}),
                testing::AllOf(testing::HasSubstr("entries: 4624"), testing::EndsWith("status 0")));
    EXPECT_THAT(printed({"grade", "--players", "expert", "--games", "2", "--table", table,
                         "--network", network}),
                testing::AllOf(testing::HasSubstr("expert gives up 0.000 "),
                               testing::EndsWith("status 0")));
    EXPECT_THAT(printed({"duel", "--players", "expert,greedy", "--games", "2", "--network", table}),
                testing::AllOf(testing::HasSubstr("not a network"), testing::EndsWith("status 2")));
}

}  // namespace
}  // namespace vimanam::train
