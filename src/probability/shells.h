#pragma once

#include <cstdint>
#include <vector>

#include "core/dice.h"

// The theory of the shell lab, and its simulated throws.
namespace vimanam {

/// How many throws showed 0, 1, 2... marks. Marks are mouths up, never squares moved.
using Tally = std::vector<int>;

inline constexpr int mostShells = 9;

/// From 1 to `mostShells` cowries. No mouths up moves twice their number: 8 for four, 12 for six.
[[nodiscard]] Dice shellDice(int shells, int mouthPercent = 50);
/// Four shells, six shells and two stick dice, in that order.
[[nodiscard]] std::vector<Dice> diceToCompare(int mouthPercent = 50);

/// One bar of a chart.
struct Bar {
    int marks = 0;
    /// How far that throw moves a piece.
    int squares = 0;
    int count = 0;
    /// Of all the throws counted, or 0 if there are none.
    double share = 0;
    /// What the theory says: the chance, and the count that it leads one to expect.
    double chance = 0;
    double expected = 0;
    /// The patterns that make this throw, whatever the bend: 20 of the 64 for three of six shells.
    int ways = 0;
};

/// By rising marks. Without a tally they hold the theory alone.
[[nodiscard]] std::vector<Bar> bars(const Dice& dice, const Tally& tally = {});
[[nodiscard]] int throwsIn(const Tally& tally);
/// The marks with the highest count, rising. Several if they tie, and none if all are 0.
[[nodiscard]] std::vector<int> commonest(const Tally& tally);

/// What to compare dice by.
struct DiceFacts {
    int patterns = 0;
    double meanSquares = 0;
};

[[nodiscard]] DiceFacts factsOf(const Dice& dice);

/// The marks on each die: 1 for a shell that is mouth up and 0 for one that is not.
using Pattern = std::vector<int>;

/// Every pattern, in one column for each number of marks: 1, 6, 15, 20, 15, 6, 1 for six shells.
[[nodiscard]] std::vector<std::vector<Pattern>> patternsByMarks(const Dice& dice);

/// Throws made by the program. It is a type of its own so that they never join a class's.
class Simulation {
public:
    static constexpr int mostAtOnce = 1'000'000;
    static constexpr int mostInAll = 1'000'000'000;

    Simulation(Dice dice, std::uint64_t seed);

    /// Makes `count` more throws, or as many as the limits allow. How they are split among calls
    /// makes no difference, so an animation may throw a few at a time.
    void throwMore(int count);

    [[nodiscard]] const Dice& dice() const { return dice_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] int throws() const { return throws_; }
    /// The latest throw as Dice::faces() gives it. Empty before the first.
    [[nodiscard]] std::vector<int> lastFaces() const;

private:
    Dice dice_;
    std::uint64_t seed_;
    Tally tally_;
    int throws_ = 0;
};

}  // namespace vimanam
