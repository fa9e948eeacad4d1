#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/play/head_start.h"
#include "core/match.h"
#include "core/position.h"

namespace vimanam {

/// What New Game asks for. Of its set-up, the seed, the starting position and the contest's wins
/// are not used.
struct GameChoice {
    Setup setup;
    /// The seat that throws first, or none to roll a die for it.
    std::optional<Seat> first = 0;
    HeadStarts headStarts;
    /// So far, in the contest that the game goes on with.
    std::array<int, 2> wins{};
    /// Who takes each further seat, if the game is given more.
    std::vector<SeatSetup> spareSeats;
    /// Its seats are the teams of the class in hand, which remembers them.
    bool isForClass = false;
    /// In place of the usual start and any head starts.
    std::optional<Position> from;

    /// Seats that are given up become spare ones. With none to spare, a seat is played as the last
    /// is.
    void setSeatCount(int count);
};

/// The first game that is offered: Quick, between a person and the casual computer.
[[nodiscard]] GameChoice standardChoice();

/// The choice cut down to two seats, with a person in the first and a person or a computer in the
/// second. A computer keeps the level that the choice gave one.
[[nodiscard]] GameChoice choiceForTwo(GameChoice choice, bool againstComputer);

/// The same game again, with the same head starts and the next seat throwing first. It is the next
/// game of a contest that is not decided, and otherwise the first of another. Where the first seat
/// always begins, the players of a contest change seats.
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
