#include "support/new_game.h"

#include <gmock/gmock.h>

#include <cstdint>
#include <stdexcept>

#include "ai/series.h"
#include "ai/track_encoder.h"
#include "support/playing.h"

namespace vimanam {
namespace {

TEST(GameWithNoNetwork, IsPlayedToItsEndByRandomAndGreedy) {
    const auto rules = support::newGame().build();
    const Series series(*rules, {Player::Greedy, Player::Random}, 1);
    for (std::uint64_t game = 0; game < 20; ++game) {
        const Position end = series.play(game, [&](const Position& position, Throw thrown,
                                                   Move move) {
            const MoveList legal = rules->moves(position, thrown);
            EXPECT_TRUE(legal.contains(move));
            EXPECT_TRUE(legal.contains(chooseMove(*rules, position, thrown, Player::Greedy, 0)));
        });
        EXPECT_NE(rules->standings(end).seats[0].won, rules->standings(end).seats[1].won);
    }
}

TEST(GameWithNoNetwork, IsRefusedToTheLevelsWithTheCause) {
    const auto rules = support::newGame().build();
    EXPECT_EQ(
        support::complaintOf([&] { return Series(*rules, {Player::Random, Player::Beginner}, 1); }),
        "The computer has not learnt row yet. Only random and greedy can play it.");
}

TEST(GameWithNoNetwork, MustFitTheEncoderThatItTakesUp) {
    const auto inputsWith = [](const char* assignment) {
        RuleSet rules = support::newGame();
        rules.assign(assignment);
        return TrackEncoder(*rules.build(), {.sides = 4}).inputCount();
    };
    for (const char* const fits : {"seats=4", "pieces=12", "squares=79"}) {
        EXPECT_GT(inputsWith(fits), 0) << fits;
    }
    for (const char* const tooMuch : {"seats=5", "pieces=13", "squares=80"}) {
        EXPECT_THROW(inputsWith(tooMuch), std::length_error) << tooMuch;
    }
}

}  // namespace
}  // namespace vimanam
