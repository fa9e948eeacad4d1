#include "probability/shells.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace vimanam {

Dice shellDice(int shells, int mouthPercent) {
    if (shells < 1 || shells > mostShells || mouthPercent < 1 || mouthPercent > 99) {
        throw std::invalid_argument("there are no such shells");
    }
    return {DiceKind::Cowries, shells, 2 * shells, mouthPercent};
}

std::vector<Dice> diceToCompare(int mouthPercent) {
    return {shellDice(4, mouthPercent), shellDice(6, mouthPercent), Dice(DiceKind::Sticks, 2, 12)};
}

std::vector<Bar> bars(const Dice& dice, const Tally& tally) {
    if (!tally.empty() && tally.size() != dice.outcomes().size()) {
        throw std::invalid_argument("the tally is for other dice");
    }
    const int throws = throwsIn(tally);
    const std::vector<std::vector<Pattern>> patterns = patternsByMarks(dice);
    std::vector<Bar> all(dice.outcomes().size());
    for (const Outcome& outcome : dice.outcomes()) {
        const int count = tally.empty() ? 0 : tally[outcome.marks];
        all[outcome.marks] = {.marks = outcome.marks,
                              .squares = outcome.thrown.value,
                              .count = count,
                              .share = throws == 0 ? 0 : static_cast<double>(count) / throws,
                              .chance = outcome.chance,
                              .expected = outcome.chance * throws,
                              .ways = static_cast<int>(patterns[outcome.marks].size())};
    }
    return all;
}

int throwsIn(const Tally& tally) {
    return std::accumulate(tally.begin(), tally.end(), 0);
}

std::vector<int> commonest(const Tally& tally) {
    std::vector<int> found;
    int highest = 1;
    for (int marks = 0; marks < std::ssize(tally); ++marks) {
        if (tally[marks] > highest) {
            highest = tally[marks];
            found.clear();
        }
        if (tally[marks] == highest) {
            found.push_back(marks);
        }
    }
    return found;
}

DiceFacts factsOf(const Dice& dice) {
    DiceFacts facts;
    for (const Bar& bar : bars(dice)) {
        facts.patterns += bar.ways;
        facts.meanSquares += bar.chance * bar.squares;
    }
    return facts;
}

std::vector<std::vector<Pattern>> patternsByMarks(const Dice& dice) {
    const int mostOnOneDie = (static_cast<int>(dice.outcomes().size()) - 1) / dice.count();
    std::vector<std::vector<Pattern>> columns(dice.outcomes().size());
    Pattern pattern(dice.count());
    while (true) {
        columns[std::accumulate(pattern.begin(), pattern.end(), 0)].push_back(pattern);
        const auto next = std::find_if(pattern.begin(), pattern.end(),
                                       [mostOnOneDie](int marks) { return marks < mostOnOneDie; });
        if (next == pattern.end()) {
            return columns;
        }
        ++*next;
        std::fill(pattern.begin(), next, 0);
    }
}

Simulation::Simulation(Dice dice, std::uint64_t seed)
    : dice_(std::move(dice)), seed_(seed), tally_(dice_.outcomes().size()) {}

void Simulation::throwMore(int count) {
    const int last = throws_ + std::clamp(count, 0, std::min(mostAtOnce, mostInAll - throws_));
    std::vector<int> byValue(dice_.outcomes().back().thrown.value + 1);
    for (; throws_ < last; ++throws_) {
        ++byValue[dice_.generated(seed_, throws_).value];
    }
    for (const Outcome& outcome : dice_.outcomes()) {
        tally_[outcome.marks] += byValue[outcome.thrown.value];
    }
}

std::vector<int> Simulation::lastFaces() const {
    if (throws_ == 0) {
        return {};
    }
    Random arrangement(Random(seed_).at(throws_ - 1));
    return dice_.faces(dice_.generated(seed_, throws_ - 1), arrangement);
}

}  // namespace vimanam
