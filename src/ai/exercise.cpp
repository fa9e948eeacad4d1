#include "ai/exercise.h"

#include <algorithm>
#include <functional>
#include <map>

#include "ai/advice.h"
#include "core/line_format.h"
#include "core/text.h"

namespace vimanam {
namespace {

LineFormat puzzlesFormat() {
    return {.signature = "vimanam puzzles",
            .foreign =
                translate("Practice", "This is not a file of puzzles. One begins with \"%1 %2\"."),
            .newer = translate("Practice",
                               "These puzzles are in version %1 of the format. This Vimanam reads "
                               "up to version %2.")};
}

/// THEME ANSWER EXERCISE.
SolvedPuzzle parsePuzzle(Catalogue catalogue, std::string_view line) {
    const std::vector<std::string_view> fields = words(line);
    const auto theme =
        std::distance(puzzleThemeNames.begin(),
                      std::find(puzzleThemeNames.begin(), puzzleThemeNames.end(), fields.front()));
    if (fields.size() < 3 || theme == std::ssize(puzzleThemeNames)) {
        throw InputError(
            translate("Practice", "A puzzle needs a theme, an answer and a position."));
    }
    const Exercise exercise = parseExercise(catalogue, joined(std::span(fields).subspan(2), " "));
    const auto& [position, thrown] = exercise.situation;
    return {static_cast<PuzzleTheme>(theme), exercise,
            parseMove(*exercise.setup.rules.build(), position, thrown, fields[1])};
}

}  // namespace

Match Exercise::match() const {
    Setup fromHere = setup;
    fromHere.start = situation.position;
    Match result(fromHere);
    result.play(Toss{situation.thrown});
    return result;
}

std::string Exercise::text() const {
    const RuleSet& rules = setup.rules;
    return std::string(rules.preset().name) + ' ' + rules.spelledOut() + " | " +
           positionText(*rules.build(), situation.position) + ' ' +
           std::to_string(situation.thrown.value);
}

Exercise parseExercise(Catalogue catalogue, std::string_view text) {
    const std::vector<std::string_view> halves = split(text, '|');
    if (halves.size() != 2 || halves.front().empty()) {
        throw InputError(
            translate("Practice", "Write the rules, then a |, then the position and the throw."));
    }
    const std::vector<std::string_view> choices = words(halves.front());
    RuleSet rules(catalogue, choices.front());
    for (const std::string_view assignment : std::span(choices).subspan(1)) {
        rules.assign(assignment);
    }
    return {Setup(rules), parseSituation(*rules.build(), halves.back())};
}

Exercise exerciseAt(const Match& match, int index) {
    const State& state = match.stateAt(index);
    return {match.setup(), {state.position, state.pending.value()}};
}

std::vector<Exercise> exercisesFrom(const Match& match, const CancelFlag* cancel) {
    // Well above a bare mistake, so that the deeper search of the verdict agrees.
    constexpr double clearLoss = 1.5 * mistakeThreshold;
    std::multimap<double, int, std::greater<>> worstFirst;
    for (int index = 0; index < match.cursor() && (cancel == nullptr || !*cancel); ++index) {
        const State& state = match.stateAt(index);
        const Move* const move = std::get_if<Move>(&match.action(index));
        if (move == nullptr || !state.pending ||
            match.setup().seats[state.position.mover()].player != Player::Human ||
            !isRealChoice(match.rules(), {state.position, *state.pending})) {
            continue;
        }
        const double loss =
            lossOf(adviseQuickly(match.rules(), state.position, *state.pending), *move);
        if (loss >= clearLoss) {
            worstFirst.emplace(loss, index);
        }
    }
    std::vector<Exercise> exercises;
    exercises.reserve(worstFirst.size());
    for (const auto& [loss, index] : worstFirst) {
        exercises.push_back(exerciseAt(match, index));
    }
    return exercises;
}

std::string puzzlesText(const std::vector<SolvedPuzzle>& puzzles) {
    std::string text = puzzlesFormat().firstLine() + '\n';
    for (const auto& [theme, exercise, answer] : puzzles) {
        text += std::string(puzzleThemeNames[static_cast<std::size_t>(theme)]) + ' ' +
                moveText(*exercise.setup.rules.build(), answer) + ' ' + exercise.text() + '\n';
    }
    return text;
}

std::vector<SolvedPuzzle> parsePuzzles(Catalogue catalogue, std::string_view text) {
    const std::vector<StoredLine> all = puzzlesFormat().read(text);
    std::vector<SolvedPuzzle> puzzles;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const StoredLine& line = all[index];
        puzzles.push_back(onLine(line, [&] { return parsePuzzle(catalogue, line.tidy); }));
    }
    return puzzles;
}

}  // namespace vimanam
