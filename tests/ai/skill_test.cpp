#include "ai/skill.h"

#include <gmock/gmock.h>

#include "ai/situations.h"

namespace vimanam {
namespace {

TEST(Skill, IsTheLevelThatWouldGiveUpAboutAsMuch) {
    const auto levelFor = [](double lost) { return Skill{20, lost, {0.4, 0.1, 0.025}}.level(); };
    EXPECT_EQ(levelFor(0.21), Player::Beginner);
    EXPECT_EQ(levelFor(0.19), Player::Casual);
    EXPECT_EQ(levelFor(0.04), Player::Strong);
    EXPECT_EQ(levelFor(0.005), Player::Expert);
}

TEST(Skill, NamesNoLevelWhenLittleWasAtStake) {
    EXPECT_EQ((Skill{4, 0, {0.4, 0.1, 0.025}}.level()), std::nullopt);
    EXPECT_EQ((Skill{20, 0, {0.001, 0, 0}}.level()), std::nullopt);
}

TEST(Skill, CountsOnlyRealChoices) {
    const support::Puzzle choice("quick", "home,home,21/home,home,0 1 5");
    EXPECT_EQ(skillOf(*choice.rules, choice.at, choice.move("home-0")).lost, 0);
    const Skill slip = skillOf(*choice.rules, choice.at, choice.move("21-26"));
    EXPECT_EQ(slip.choices, 1);
    EXPECT_NEAR(slip.lost, 0.25, 0.03);

    const support::Puzzle forced("quick", "home,home,21/home,home,0 1 2");
    EXPECT_TRUE(skillOf(*forced.rules, forced.at, forced.move("21-23")) == Skill{});
}

}  // namespace
}  // namespace vimanam
