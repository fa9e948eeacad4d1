#include "ai/computer.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <future>
#include <set>

#include "ai/series.h"
#include "ai/situations.h"

namespace vimanam {
namespace {

std::string choiceOf(Player player, std::string_view choice, std::string_view situation,
                     std::uint64_t mistakeSeed = 0) {
    const support::Puzzle puzzle(choice, situation);
    return moveText(*puzzle.rules, chooseMove(*puzzle.rules, puzzle.at.position, puzzle.at.thrown,
                                              player, mistakeSeed));
}

TEST(Computer, PlaysLegallyInEveryGameEvenWhenCancelled) {
    const CancelFlag cancelled = true;
    for (const char* const choice : support::variedRules) {
        const auto rules = support::ruleSetOf(choice).build();
        for (const auto& [position, thrown] : support::situationsOf(*rules, 4)) {
            for (const Player player : computerPlayers) {
                const Move move = chooseMove(*rules, position, thrown, player, 1,
                                             player == Player::Master ? &cancelled : nullptr);
                EXPECT_TRUE(rules->moves(position, thrown).contains(move)) << choice;
            }
        }
    }
}

TEST(Computer, ChoosesTheSameOnAnyThread) {
    const auto choices = [] {
        std::vector<Move> moves;
        for (const char* const choice : support::variedRules) {
            const auto rules = support::ruleSetOf(choice).build();
            for (const auto& [position, thrown] : support::situationsOf(*rules, 10)) {
                moves.push_back(chooseMove(*rules, position, thrown, Player::Casual, moves.size()));
            }
        }
        return moves;
    };
    std::future<std::vector<Move>> elsewhere = std::async(std::launch::async, choices);
    const std::vector<Move> here = choices();
    EXPECT_EQ(elsewhere.get(), here);
}

TEST(Computer, OnlyTheWeakerLevelsMakeMistakes) {
    const auto variety = [](Player player) {
        std::set<std::string> moves;
        for (int mistakeSeed = 0; mistakeSeed < 8; ++mistakeSeed) {
            moves.insert(choiceOf(player, "quick", "1,7,13/home,home,3 1 2", mistakeSeed));
        }
        return moves.size();
    };
    EXPECT_GT(variety(Player::Beginner), 1);
    EXPECT_EQ(variety(Player::Expert), 1);
}

TEST(Computer, StrongTakesMoreCareWhenBehind) {
    /// Gives the first seat these odds, or a third more once it has a coin on step 9.
    struct Leaning final : Evaluator {
        float odds = 1;

        [[nodiscard]] Chances evaluate(const Position& position) const override {
            const bool there = std::ranges::count(position.pieces(0), Place::onStep(9)) > 0;
            const float own = there ? odds * 4 / 3 : odds;
            return {own / (own + 1), 1 / (own + 1)};
        }
    };
    const support::Puzzle puzzle("quick", "1,7,13/home,home,3 1 2");
    const auto slipsAt = [&puzzle](float odds) {
        Leaning leaning;
        leaning.odds = odds;
        int slips = 0;
        for (int mistakeSeed = 0; mistakeSeed < 40; ++mistakeSeed) {
            const Move move = chooseMove(*puzzle.rules, &leaning, puzzle.at.position,
                                         puzzle.at.thrown, Player::Strong, mistakeSeed);
            slips += move == puzzle.move("7-9") ? 0 : 1;
        }
        return slips;
    };
    EXPECT_GT(slipsAt(20), slipsAt(0.05F) + 10);
}

TEST(Computer, NoLevelMissesAWin) {
    // Only the hippo's move breaks the tie on the last turn.
    for (const Player player :
         {Player::Beginner, Player::Casual, Player::Strong, Player::Expert, Player::Master}) {
        for (int mistakeSeed = 0; mistakeSeed < 10; ++mistakeSeed) {
            EXPECT_EQ(choiceOf(player, "coil-short", "24,3,3,3,3,3,3/24,46,9,9,9,9,9 2:47 2",
                               mistakeSeed),
                      "hippo-off");
        }
    }
}

TEST(Computer, TakesItsLastChanceToOpenTheGate) {
    for (const Player player : {Player::Strong, Player::Expert, Player::Master}) {
        EXPECT_EQ(choiceOf(player, "quick", "20,24,27/14,off,off+ 1 2"), "20-22");
    }
}

TEST(Greedy, FollowsItsListInOrder) {
    const auto greedy = [](std::string_view situation) {
        return choiceOf(Player::Greedy, "classic coins=4", situation);
    };
    EXPECT_EQ(greedy("home,6,16,61+/home,home,7,43 1 1"), "16-17");
    EXPECT_EQ(greedy("home,9,30,61+/home,home,home,home 1 1"), "home-0");
    EXPECT_EQ(greedy("4,9,30,61+/home,home,home,home 1 1"), "61-off");
    EXPECT_EQ(greedy("4,9,30,41+/home,home,home,home 1 1"), "9-10");
    EXPECT_EQ(greedy("3,8,30,41+/home,home,home,home 1 1"), "41-42");
}

TEST(Greedy, MovesItsLionOnlyToTake) {
    EXPECT_EQ(choiceOf(Player::Greedy, "coil-short", "24,1,1,1,1,1,1/24,20,2,2,2,2,2 1:9 0"),
              "lion-20");
    EXPECT_EQ(choiceOf(Player::Greedy, "coil-short", "24,1,1,1,1,1,1/24,12,2,2,2,2,2 1:9 0"),
              "pass");
}

/// Guards against a network that no longer fits its encoder. The benchmarks measure strength.
TEST(Computer, StrongBeatsRandomInEveryGame) {
    for (const char* const choice : {"quick", "classic board=4 coins=4", "classic",
                                     "classic board=6 coins=4", "amdavad", "coil-short"}) {
        const auto rules = support::ruleSetOf(choice).build();
        const auto evaluator = evaluatorFor(*rules);
        const Series series(*rules, *evaluator, {Player::Strong, Player::Random}, 1);
        constexpr int games = 20;
        double wins = 0;
        for (int game = 0; game < games; ++game) {
            const Position end = series.play(game, [](const Position&, Throw, Move) {});
            wins += resultOf(rules->standings(end))[series.seatOf(game, 0)];
        }
        EXPECT_GE(wins, 15) << choice;
    }
}

}  // namespace
}  // namespace vimanam
