#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/match.h"

// A head start is only a starting position, in a game for two, so the rules stay as they are.
namespace vimanam {

struct HeadStart {
    /// The pieces that already stand on the first step.
    int piecesIn = 0;
    bool gateOpen = false;

    bool operator==(const HeadStart&) const = default;
};

/// For each of the two seats.
using HeadStarts = std::array<HeadStart, 2>;

/// With the first seat to throw. None if the rules do not allow that position.
[[nodiscard]] std::optional<Position> startWith(const Rules& rules, const HeadStarts& starts);
/// Those that the match began with. None if it began from some other prepared position.
[[nodiscard]] std::optional<HeadStarts> headStartsOf(const Match& match);
/// Every one that the rules allow a seat, beginning with none at all.
[[nodiscard]] std::vector<HeadStart> possibleHeadStarts(const Rules& rules);

/// The first seat's chance to win between two good players, who take turns to throw first. The
/// rules must allow the starts.
[[nodiscard]] double firstSeatsChance(const Rules& rules, const HeadStarts& starts);
/// The head start, for one seat only, that brings nearest to even the chances of a first seat that
/// otherwise wins `chance` of its games.
[[nodiscard]] HeadStarts evenHeadStarts(const Rules& rules, double chance);

/// The chance of a side that has two advantages, each given as the chance that it alone would give.
[[nodiscard]] double combinedChance(double one, double other);

}  // namespace vimanam
