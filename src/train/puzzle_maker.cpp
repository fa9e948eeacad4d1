#include "train/puzzle_maker.h"

#include <algorithm>
#include <functional>
#include <optional>

#include "ai/advice.h"
#include "ai/contrast.h"
#include "ai/series.h"

namespace vimanam::train {
namespace {

std::optional<PuzzleTheme> themeOf(Merit merit) {
    switch (merit) {
    case Merit::Captures:
    case Merit::SetsBack:
        return PuzzleTheme::Cutting;
    case Merit::Enters:
        return PuzzleTheme::Entering;
    case Merit::Safer:
    case Merit::GuardsLeader:
        return PuzzleTheme::Safety;
    case Merit::Threatens:
        return PuzzleTheme::Hunting;
    case Merit::StaysBehind:
    case Merit::HoldsBack:
        return PuzzleTheme::Patience;
    case Merit::BearsOff:
    case Merit::GoesFurther:
    case Merit::KeepsInPlay:
        return PuzzleTheme::Finishing;
    default:
        return std::nullopt;
    }
}

/// The theme is the first reason for the best move against the next best.
std::optional<SolvedPuzzle> puzzleAt(const Rules& rules, const Evaluator& solution,
                                     const Situation& situation) {
    const auto& [position, thrown] = situation;
    std::vector<Advice> exact;
    for (const Move move : rules.moves(position, thrown)) {
        exact.push_back(
            {move, judge(rules, solution, rules.after(position, thrown, move))[position.mover()]});
    }
    std::ranges::stable_sort(exact, std::greater<>(), &Advice::winChance);
    if (exact.size() < 2 || exact[0].winChance - exact[1].winChance < puzzleMargin) {
        return std::nullopt;
    }
    const Move answer = exact[0].move;
    for (const Advice& other : std::span(exact).subspan(1)) {
        if (contrast(rules, situation, answer, other.move).empty()) {
            return std::nullopt;
        }
    }
    const std::optional<PuzzleTheme> theme =
        themeOf(contrast(rules, situation, answer, exact[1].move).front().merit);
    if (!theme) {
        return std::nullopt;
    }
    return SolvedPuzzle{*theme, {Setup(rules.ruleSet()), situation}, answer};
}

bool adviceAgrees(const Rules& rules, const SolvedPuzzle& puzzle) {
    const auto& [position, thrown] = puzzle.exercise.situation;
    const std::vector<Advice> ranking = advise(rules, position, thrown);
    return ranking[0].move == puzzle.answer &&
           lossOf(ranking, ranking[1].move) >= 1.5 * mistakeThreshold;
}

}  // namespace

std::vector<SolvedPuzzle> makePuzzles(const Rules& rules, const Evaluator& solution, int perTheme,
                                      std::int64_t games, std::uint64_t seed) {
    const Series series(rules, {Player::Casual, Player::Strong}, seed);
    const std::size_t wanted = perTheme * puzzleThemeNames.size();
    std::vector<SolvedPuzzle> puzzles;
    const auto isNeeded = [&](const SolvedPuzzle& puzzle) {
        return std::ranges::count(puzzles, puzzle.theme, &SolvedPuzzle::theme) < perTheme &&
               std::ranges::none_of(
                   puzzles,
                   [&](const SolvedPuzzle& earlier) {
                       return earlier.exercise.situation.position ==
                              puzzle.exercise.situation.position;
                   });
    };
    for (std::int64_t game = 0; game < games && puzzles.size() < wanted; ++game) {
        const std::size_t before = puzzles.size();
        series.play(game, [&](const Position& position, Throw thrown, Move) {
            if (position.mover() != 0 || puzzles.size() > before) {
                return;
            }
            const std::optional<SolvedPuzzle> puzzle =
                puzzleAt(rules, solution, {position, thrown});
            if (puzzle && isNeeded(*puzzle) && adviceAgrees(rules, *puzzle)) {
                puzzles.push_back(*puzzle);
            }
        });
    }
    std::ranges::stable_sort(puzzles, {}, &SolvedPuzzle::theme);
    return puzzles;
}

}  // namespace vimanam::train
