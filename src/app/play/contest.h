#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/match.h"

// Who is ahead: in a contest, and among the seats of one.
namespace vimanam {

/// The games that each of the two seats has won, with this one if it is over after `index` actions.
/// A shared win counts for neither.
[[nodiscard]] std::array<int, 2> contestWins(const Match& match, int index);
/// Whoever has won the contest by the cursor. None for a single game.
[[nodiscard]] std::optional<Seat> contestWinner(const Match& match);
/// Whether this game is over and its contest is not.
[[nodiscard]] bool awaitsNextGame(const Match& match);

/// Each seat's place at the cursor, from 1: by points and then, in a race, by the steps that its
/// pieces have come. Seats that are level share a place.
[[nodiscard]] std::vector<int> placings(const Match& match);

}  // namespace vimanam
