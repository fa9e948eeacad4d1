#include "app/learn/practice_round.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "games/catalogue.h"

namespace vimanam {

std::vector<Exercise> roundOfPuzzles(const std::vector<SolvedPuzzle>& puzzles,
                                     std::optional<PuzzleTheme> theme, const Attempts& attempts) {
    enum class Standing : std::uint8_t { Missed, Fresh, Solved };
    std::multimap<std::pair<Standing, std::ptrdiff_t>, const Exercise*> inOrder;
    std::map<PuzzleTheme, std::ptrdiff_t> counts;
    for (const SolvedPuzzle& puzzle : puzzles) {
        if (theme && puzzle.theme != *theme) {
            continue;
        }
        const auto last = std::ranges::find(attempts, puzzle.exercise.text(), &Attempt::exercise);
        std::pair place(Standing::Fresh, counts[puzzle.theme]++);
        if (last != attempts.end()) {
            place = {last->solved ? Standing::Solved : Standing::Missed, last - attempts.begin()};
        }
        inOrder.emplace(place, &puzzle.exercise);
    }
    std::vector<Exercise> round;
    for (auto each = inOrder.begin(); each != inOrder.end() && round.size() < roundLength; ++each) {
        round.push_back(*each->second);
    }
    return round;
}

std::vector<Exercise> roundOfMistakes(const GameStore& store,
                                      const std::vector<SolvedPuzzle>& puzzles,
                                      const Attempts& attempts, const CancelFlag& cancelled) {
    constexpr std::size_t gamesLookedAt = 20;
    std::set<std::string> known;
    for (const SolvedPuzzle& puzzle : puzzles) {
        known.insert(puzzle.exercise.text());
    }
    std::vector<Exercise> round;
    for (const auto& [exercise, solved] : attempts) {
        if (!known.insert(exercise).second || solved || round.size() == roundLength) {
            continue;
        }
        try {
            round.push_back(parseExercise(catalogue(), exercise));
        } catch (const InputError&) {
            continue;  // It may be of a game that only a later release knows.
        }
    }
    std::vector<StoredFile> games = store.list();
    games.resize(std::min(games.size(), gamesLookedAt));
    for (auto game = games.begin(); game != games.end() && round.size() < roundLength; ++game) {
        try {
            for (const Exercise& exercise : exercisesFrom(loadRecord(game->path), &cancelled)) {
                if (round.size() < roundLength && known.insert(exercise.text()).second) {
                    round.push_back(exercise);
                }
            }
        } catch (const InputError&) {
            continue;  // Past games names the damage.
        }
    }
    return round;
}

}  // namespace vimanam
