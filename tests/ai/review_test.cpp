#include "ai/review.h"

#include <gmock/gmock.h>

#include "ai/situations.h"

namespace vimanam {
namespace {

/// The first seat throws a 2, which can cut the coin that is about to win, and plays `move`.
Match matchAfter(std::string_view move) {
    const support::Puzzle puzzle("quick", "20,24,27/14,off,off+ 1 2");
    Setup setup(puzzle.rules->ruleSet());
    setup.start = puzzle.at.position;
    Match match(setup);
    match.play(Toss{puzzle.at.thrown});
    match.play(puzzle.move(move));
    return match;
}

TEST(Review, FindsAMistakeAndTheBetterMove) {
    const Match match = matchAfter("24-26");
    const Review result = review(match).value();
    ASSERT_EQ(result.mistakes.size(), 1);
    const Mistake& mistake = result.mistakes.front();
    EXPECT_EQ(mistake.action, 1);
    EXPECT_EQ(mistake.seat, 0);
    EXPECT_EQ(moveText(match.rules(), mistake.played), "24-26");
    EXPECT_EQ(moveText(match.rules(), mistake.best.move), "20-22");
    EXPECT_GT(mistake.loss, 0.2);
    EXPECT_EQ(result.seats[0].lost, mistake.loss);
    EXPECT_EQ(result.seats[0].mistakes, 1);
    EXPECT_NEAR(result.chances[1][0] - result.chances[2][0], mistake.loss, 0.05);
}

TEST(Review, KeepsLuckApartFromSkill) {
    const Review good = review(matchAfter("20-22")).value();
    EXPECT_THAT(good.mistakes, testing::IsEmpty());
    EXPECT_EQ(good.seats[0].lost, 0);
    EXPECT_EQ(good.seats[0].choices, 1);
    EXPECT_GT(good.seats[0].luck, 0.1);
    EXPECT_EQ(good.seats[0].luck, review(matchAfter("24-26")).value().seats[0].luck);
    EXPECT_EQ(good.seats[1].luck, 0);
}

TEST(Review, CoversActionsPastTheCursorAndAResignation) {
    Match match = matchAfter("20-22");
    match.play(Resignation{0});
    match.seek(0);
    const Review result = review(match).value();
    ASSERT_EQ(result.chances.size(), 4);
    EXPECT_THAT(result.chances.back(), testing::ElementsAre(0, 1));
}

TEST(Review, ListsTheWorstMistakeFirst) {
    Match match{vimanam::Setup(support::ruleSetOf("amdavad"), 3)};
    Random random(1);
    support::playAtRandom(match, random, 36);
    const Review result = review(match).value();
    ASSERT_GT(result.mistakes.size(), 1);
    EXPECT_TRUE(std::is_sorted(result.mistakes.begin(), result.mistakes.end(),
                               [](const Mistake& a, const Mistake& b) { return a.loss > b.loss; }));
    EXPECT_GE(result.mistakes.back().loss, mistakeThreshold);
}

TEST(Review, ReportsProgressAndCanBeCancelled) {
    std::vector<std::pair<int, int>> heard;
    EXPECT_FALSE(review(matchAfter("20-22"), [&heard](int done, int total) {
        heard.emplace_back(done, total);
        return false;
    }));
    EXPECT_THAT(heard, testing::ElementsAre(std::pair(1, 2)));
}

TEST(Review, OfAGameNotBegunHasOnlyItsFirstChances) {
    const Match match{vimanam::Setup(support::ruleSetOf("coil seats=5"))};
    const Review result = review(match).value();
    ASSERT_EQ(result.chances.size(), 1);
    EXPECT_EQ(result.chances.front(), chancesNow(match.rules(), {match.state().position}));
    EXPECT_EQ(result.seats.size(), 5);
}

}  // namespace
}  // namespace vimanam
