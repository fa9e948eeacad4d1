#pragma once

#include <cstdint>
#include <optional>

#include "core/match.h"

namespace vimanam {

/// What New Game asks for. The seed and the starting position of its set-up are not used.
struct GameChoice {
    Setup setup;
    /// The seat that throws first, or none to roll a die for it.
    std::optional<Seat> first = 0;
};

/// Classic Vimanam between a person and the casual computer.
[[nodiscard]] GameChoice standardChoice();

/// The choice cut down to two seats, with a person in the first and a person or a computer in the
/// second. A computer keeps the level that the choice gave one.
[[nodiscard]] GameChoice choiceForTwo(GameChoice choice, bool againstComputer);

/// The same game again, with the next seat throwing first where the rules allow.
[[nodiscard]] GameChoice rematchChoice(const Match& match);

/// What each seat's die showed in the roll for the first throw. One of them is highest.
[[nodiscard]] std::vector<int> rollForFirst(int seats, std::uint64_t seed);

/// Each gives a match that begins now.
[[nodiscard]] Match startedNow(Setup setup);
[[nodiscard]] Match newMatch(const GameChoice& choice, std::uint64_t seed);

/// Changes other seats' colours so that none is the same as this seat's and, with two seats, one
/// is light and the other dark.
void keepColoursApart(std::vector<SeatSetup>& seats, Seat kept);

}  // namespace vimanam
