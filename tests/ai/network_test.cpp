#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "ai/embedded_networks.h"
#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "ai/situations.h"
#include "support/files.h"

namespace vimanam {
namespace {

using support::complaintOf;
using testing::HasSubstr;

/// It scores 2 max(0, max(0, x - 3y) + 0.5).
std::string tinyNetworkBytes() {
    return support::bytesOf(support::testFile("fixtures/networks/version-1.network"));
}

float scoreOf(const Network& network, const std::vector<Input>& inputs,
              Vectors vectors = widestVectors()) {
    Network::Activations activations{};
    return network.score(inputs, activations, vectors);
}

TEST(Network, ReadsVersionOneAndScoresAsWorkedByHand) {
    const Network network = parseNetwork(tinyNetworkBytes());
    EXPECT_NEAR(scoreOf(network, {{0, 5}, {1, 1}}), 5, 1e-4);
    EXPECT_NEAR(scoreOf(network, {{0, 1}, {1, 1}}), 1, 1e-4);
    EXPECT_EQ(networkBytes(network), tinyNetworkBytes());
}

/// It has one layer, and scores 2 max(0, x - 3y).
std::string shallowNetworkBytes() {
    return support::bytesOf(support::testFile("fixtures/networks/version-2.network"));
}

TEST(Network, ReadsVersionTwoAndScoresAsWorkedByHand) {
    const Network network = parseNetwork(shallowNetworkBytes());
    EXPECT_NEAR(scoreOf(network, {{0, 5}, {1, 1}}), 4, 1e-4);
    EXPECT_EQ(scoreOf(network, {{0, 1}, {1, 1}}), 0);
    EXPECT_EQ(networkBytes(network), shallowNetworkBytes());
}

TEST(Network, ReadsVersionThreeAndScoresAsWorkedByHand) {
    // It has one layer, and scores twice the square of max(0, x - 3y).
    const std::string bytes =
        support::bytesOf(support::testFile("fixtures/networks/version-3.network"));
    const Network network = parseNetwork(bytes);
    EXPECT_NEAR(scoreOf(network, {{0, 6}, {1, 1}}), 18, 1e-4);
    EXPECT_EQ(scoreOf(network, {{0, 1}, {1, 1}}), 0);
    EXPECT_EQ(networkBytes(network), bytes);
}

TEST(Network, RefusesLayersThatItCannotRun) {
    const auto complaint = [](const std::string& widths) {
        return complaintOf(
            [&widths] { return parseNetwork(shallowNetworkBytes().replace(16, 6, widths)); });
    };
    using namespace std::string_literals;
    EXPECT_THAT(complaint("\0\0\0\0\0\0"s), HasSubstr("not a network"));
    EXPECT_THAT(complaint("\x21\0\0\0\0\0"s), HasSubstr("not a network"));
    EXPECT_THAT(complaint("\0\2\0\0\0\0"s), HasSubstr("not a network"));
    EXPECT_THAT(complaint("\x20\0\0\0\x20\0"s), HasSubstr("not a network"));
    EXPECT_THAT(complaint("\x40\0\0\0\0\0"s), HasSubstr("not as long"));
}

TEST(Network, OfTheFirstReleaseStillPlaysVimanam) {
    constexpr int itsInputs = 1630;
    constexpr int bias = 0;
    Network network(itsInputs, std::array{128, 32});
    network.layers[0][bias][0] = network.layers[1][0][0] = 1;
    network.output[0][0] = std::log(3.0F);
    const auto rules = support::ruleSetOf("classic").build();
    const NetworkEvaluator evaluator(
        *rules, std::make_shared<Network>(parseNetwork(networkBytes(network))));
    EXPECT_NEAR(evaluator.evaluate(rules->start())[0], 0.75, 1e-4);
}

TEST(Network, RefusesADamagedFile) {
    const auto complaint = [](const std::string& bytes) {
        return complaintOf([&bytes] { return parseNetwork(bytes); });
    };
    const std::string whole = tinyNetworkBytes();
    EXPECT_THAT(complaint(""), HasSubstr("not a network"));
    EXPECT_THAT(complaint(whole.substr(0, whole.size() - 1)), HasSubstr("not as long"));
    EXPECT_THAT(complaint(std::string(whole).replace(8, 1, "\4")), HasSubstr("version 4"));
    EXPECT_THAT(complaint(std::string(whole).replace(12, 4, 4, '\xff')), HasSubstr("not as long"));
    EXPECT_THAT(complaint(std::string(whole).replace(16, 4, 4, '\xff')), HasSubstr("not a number"));
}

TEST(Network, IsRefusedByAnotherGame) {
    const auto tiny = std::make_shared<Network>(parseNetwork(tinyNetworkBytes()));
    const auto rules = support::ruleSetOf("classic").build();
    EXPECT_THROW(NetworkEvaluator(*rules, tiny), InputError);
}

TEST(Network, GivesTheSameBitsWithEveryKindOfVectors) {
    const Network network = parseNetwork(embeddedNetworks().back().bytes());
    Random random(1);
    std::vector<Input> inputs;
    for (int count = 0; count < 40; ++count) {
        inputs.push_back(
            {random.below(network.inputCount()), static_cast<float>(random.fraction())});
        for (const Vectors vectors : {Vectors::Avx2, Vectors::Avx512}) {
            EXPECT_EQ(scoreOf(network, inputs, std::min(vectors, widestVectors())),
                      scoreOf(network, inputs, Vectors::Baseline));
        }
    }
}

TEST(EmbeddedNetworks, AreTheFilesOfAssetsAndUnderSixMegabytes) {
    std::size_t total = 0;
    for (const EmbeddedNetwork& network : embeddedNetworks()) {
        const std::string file = "../assets/networks/" + std::string(network.name) + ".network";
        EXPECT_TRUE(network.bytes() == support::bytesOf(support::testFile(file))) << file;
        total += network.size;
    }
    EXPECT_LT(total, 6'000'000);
}

void expectSoundInputs(const Encoder& encoder, const Position& position) {
    Views views;
    const int count = encoder.encode(position, views);
    for (const View& view : std::span(views).first(count)) {
        for (const Input& input : view.inputs()) {
            ASSERT_TRUE(input.index >= 0 && input.index < encoder.inputCount()) << input.index;
            ASSERT_LT(std::abs(input.value), 40) << input.index;
        }
    }
}

TEST(Evaluator, GivesChancesThatAddUpUnderAnyHouseRules) {
    Random random(1);
    std::vector<RuleSet> choices;
    choices.reserve(support::variedRules.size());
    for (const char* const choice : support::variedRules) {
        choices.push_back(support::ruleSetOf(choice));
    }
    for (const Game& game : catalogue()) {
        for (int variant = 0; variant < 6; ++variant) {
            RuleSet& drawn = choices.emplace_back(catalogue(), game.presets.back().name);
            for (const HouseRule& rule : game.houseRules) {
                drawn.setAndFit(rule.name, rule.text(rule.lowest +
                                                     random.below(rule.highest - rule.lowest + 1)));
            }
        }
    }
    for (const RuleSet& choice : choices) {
        SCOPED_TRACE(choice.spelledOut());
        const auto rules = choice.build();
        const auto encoder = encoderFor(*rules);
        for (const Situation& at : support::situationsOf(*rules, 40)) {
            expectSoundInputs(*encoder, at.position);
            const Chances chances = evaluatorFor(*rules)->evaluate(at.position);
            ASSERT_NEAR(std::accumulate(chances.begin(), chances.begin() + choice.seats(), 0.0), 1,
                        1e-5);
        }
    }
}

TEST(Evaluator, HasRoomForTheMostCrowdedOpening) {
    const auto rules =
        support::ruleSetOf("classic board=6 coins=12 sharing=safe finish=on gate=stem mouth=80")
            .build();
    Position position = rules->start();
    for (int coin = 0; coin < 12; ++coin) {
        // More crowded than the rules allow, since they share the bridge.
        position.pieces(0)[coin] = position.pieces(1)[coin] = Place::onStep(coin);
    }
    expectSoundInputs(*encoderFor(*rules), position);
}

TEST(Evaluator, SeesTheSeatsAsMirrorImages) {
    const auto rules = support::ruleSetOf("quick").build();
    const auto evaluator = evaluatorFor(*rules);
    EXPECT_NEAR(evaluator->evaluate(parsePosition(*rules, "home,4,20+/0,2,13 1"))[0],
                evaluator->evaluate(parsePosition(*rules, "0,2,13/home,4,20+ 2"))[1], 1e-6);
}

}  // namespace
}  // namespace vimanam
