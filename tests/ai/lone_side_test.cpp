#include "ai/lone_side.h"

#include <gmock/gmock.h>

#include "support/playing.h"

namespace vimanam {
namespace {

LoneSide loneSideOf(const char* choice) {
    return LoneSide(*support::ruleSetOf(choice).build());
}

std::vector<Place> coinsOn(std::initializer_list<int> steps) {
    std::vector<Place> coins(steps.size());
    std::ranges::transform(steps, coins.begin(), Place::onStep);
    return coins;
}

TEST(LoneSide, CountsTheTurnsThatACoinNeeds) {
    // From the last square only a 1 will do. It earns another throw, as do 8 of the other 58 ways.
    EXPECT_NEAR(loneSideOf("classic").turnsToGo(Place::onStep(61).code()), 50.0 / 6, 1e-4);
}

TEST(LoneSide, KnowsThatOneCoinCanUseAThrowThatAnotherCannot) {
    const LoneSide alone = loneSideOf("classic");
    const auto oneByOne = [&alone](int one, int other) {
        return alone.turnsToGo(coinsOn({one})) + alone.turnsToGo(coinsOn({other}));
    };
    // While the leader waits for its 1, the other coin walks.
    EXPECT_LT(alone.turnsToGo(coinsOn({40, 61})), oneByOne(40, 61) - 1);
    EXPECT_GT(alone.turnsToGo(coinsOn({40, 61})), alone.turnsToGo(coinsOn({40})));
    // Here both wait for the same throw.
    EXPECT_NEAR(alone.turnsToGo(coinsOn({61, 61})), oneByOne(61, 61), 1e-3);
}

/// As LoneSide::constraintOn, by asking the rules about every throw.
LoneSide::Constraint constraintByTheRules(const Rules& rules, const Position& position) {
    LoneSide::Constraint found;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        const MoveList moves = rules.moves(position, outcome.thrown);
        const auto movesRearmost = [&](Move move) { return move.from() == position.at({0, 0}); };
        if (moves[0].isPass()) {
            found.mustPass += static_cast<float>(outcome.chance);
        } else if (std::ranges::all_of(moves, movesRearmost)) {
            found.mustMoveRearmost += static_cast<float>(outcome.chance);
        }
    }
    return found;
}

TEST(LoneSide, AgreesWithTheRulesOnWhenThereIsNoChoice) {
    for (const char* const choice :
         {"quick coins=2", "quick coins=2 sharing=none gate=stem", "quick coins=2 dice=cubes"}) {
        const auto rules = support::ruleSetOf(choice).build();
        const LoneSide alone(*rules);
        const Route& route = rules->board().routes.front();
        Position position = rules->start();
        for (const bool open : {false, true}) {
            position.setGateOpen(0, open);
            const int furthest = open ? route.lastStep() : route.gateStep.value_or(0) - 1;
            for (int ahead = 0; ahead <= furthest; ++ahead) {
                for (int behind = -1; behind < ahead; ++behind) {
                    const std::vector<Place> coins = coinsOn({behind, ahead});
                    std::ranges::copy(coins, position.pieces(0).begin());
                    const auto [mustPass, mustMoveRearmost] = alone.constraintOn(coins, open);
                    const LoneSide::Constraint expected = constraintByTheRules(*rules, position);
                    ASSERT_NEAR(mustPass, expected.mustPass, 1e-6)
                        << choice << ' ' << behind << ' ' << ahead;
                    ASSERT_NEAR(mustMoveRearmost, expected.mustMoveRearmost, 1e-6)
                        << choice << ' ' << behind << ' ' << ahead;
                }
            }
        }
    }
}

}  // namespace
}  // namespace vimanam
