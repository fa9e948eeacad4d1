#include "core/capacity.h"

#include <gmock/gmock.h>

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

#include "support/new_game.h"

namespace vimanam {
namespace {

/// Why the rules cannot be built, or nothing.
std::string excessOf(std::initializer_list<std::string_view> assignments) {
    RuleSet rules = support::newGame();
    for (const std::string_view assignment : assignments) {
        rules.assign(assignment);
    }
    try {
        std::ignore = rules.build();
    } catch (const std::length_error& error) {
        return error.what();
    }
    return {};
}

TEST(Capacity, RulesAtEachLimitAreBuilt) {
    EXPECT_EQ(excessOf({"seats=6", "pieces=7", "squares=127", "blank=12"}), "");
    EXPECT_EQ(excessOf({"pieces=13"}), "");
}

TEST(Capacity, RulesPastALimitAreRefusedByName) {
    EXPECT_EQ(excessOf({"seats=7"}), "seats: the game needs 7, and the limit is 6");
    EXPECT_THAT(excessOf({"seats=4", "pieces=12"}), testing::StartsWith("pieces of all seats"));
    EXPECT_THAT(excessOf({"pieces=14"}), testing::StartsWith("moves for a throw"));
    EXPECT_THAT(excessOf({"squares=240"}), testing::StartsWith("last step"));
    EXPECT_THAT(excessOf({"squares=128"}), testing::StartsWith("squares of a race"));
    EXPECT_THAT(excessOf({"blank=13"}), testing::StartsWith("longest throw"));
}

TEST(CapacityDeathTest, AssertionsAreOnAndCatchAnOverflow) {
    MoveList full;
    for (int count = 0; count < maxMoves; ++count) {
        full.add(Move::pass());
    }
    EXPECT_DEATH(full.add(Move::pass()), "maxMoves");
    EXPECT_DEATH(std::ignore = Position(4, 12), "maxPieces");
    EXPECT_DEATH(std::ignore = Position(2, 3).at({0, 3}), "piecesPerSeat");
}

}  // namespace
}  // namespace vimanam
