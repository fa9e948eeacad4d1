#include <gmock/gmock.h>

#include "ai/situations.h"
#include "train/puzzle_maker.h"
#include "train/reason_check.h"
#include "train/skill_check.h"
#include "train/solution.h"

namespace vimanam::train {
namespace {

TEST(ReasonCheck, FindsEveryReasonTrueUnderVariedRules) {
    int reasons = 0;
    for (const char* const choice : support::variedRules) {
        const auto rules = support::ruleSetOf(choice).build();
        for (const Situation& situation : support::situationsOf(*rules, 12)) {
            const MoveList moves = rules->moves(situation.position, situation.thrown);
            const Move last = moves[moves.size() - 1];
            for (const auto& [one, other] :
                 {std::pair(moves[0], last), std::pair(last, moves[0])}) {
                for (const Difference& difference : contrast(*rules, situation, one, other)) {
                    ++reasons;
                    EXPECT_TRUE(isTrue(*rules, situation, one, other, difference))
                        << choice << ' ' << positionText(*rules, situation.position) << ' '
                        << static_cast<int>(difference.merit);
                }
            }
        }
    }
    EXPECT_GT(reasons, 50);
}

TEST(ReasonCheck, CatchesAFalseReason) {
    const support::Puzzle puzzle("classic coins=2", "8,30+/home,5 1 2");
    const auto holds = [&puzzle](const Difference& difference) {
        return isTrue(*puzzle.rules, puzzle.at, puzzle.move("8-10"), puzzle.move("30-32"),
                      difference);
    };
    EXPECT_TRUE(holds({Merit::Safer, 0, 20.0 / 64}));
    EXPECT_FALSE(holds({Merit::Safer, 0, 15.0 / 64}));
    EXPECT_FALSE(holds({Merit::Captures, 1, 0}));
    EXPECT_FALSE(holds({Merit::GoesFurther, 2, 2}));
}

TEST(SkillCheck, FindsThatABeginnerGivesUpMoreThanStrong) {
    const auto rules = support::ruleSetOf("quick").build();
    EXPECT_GT(checkSkill(*rules, Player::Beginner, 1, 1).lostPerChoice.mean(),
              2 * checkSkill(*rules, Player::Strong, 1, 1).lostPerChoice.mean());
}

TEST(PuzzleMaker, GivesAnswersThatBeatEveryOtherMove) {
    const auto rules = support::ruleSetOf("quick coins=2").build();
    const Solution solution(*rules);
    const std::vector<SolvedPuzzle> puzzles = makePuzzles(*rules, solution, 1, 10, 1);
    EXPECT_GE(puzzles.size(), 2U);
    for (const SolvedPuzzle& puzzle : puzzles) {
        const Situation& at = puzzle.exercise.situation;
        const auto chanceAfter = [&](Move move) {
            return judge(*rules, solution, rules->after(at.position, at.thrown, move))[0];
        };
        for (const Move move : rules->moves(at.position, at.thrown)) {
            EXPECT_TRUE(move == puzzle.answer ||
                        chanceAfter(puzzle.answer) - chanceAfter(move) >= puzzleMargin);
        }
    }
}

}  // namespace
}  // namespace vimanam::train
