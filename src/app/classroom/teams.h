#pragma once

#include <QString>

#include <string>
#include <vector>

#include "app/play/game_choice.h"
#include "classroom/shell_class.h"
#include "core/game.h"
#include "core/setup.h"

namespace vimanam {

/// From names parted by commas, semicolons, tabs or line ends, as typed or pasted from a register.
[[nodiscard]] std::vector<std::string> membersFrom(const QString& text);
/// Why that text cannot be a team, or nothing if it can.
[[nodiscard]] QString membersRefusal(const QString& text);
/// As much of them as could be typed.
[[nodiscard]] QString membersText(const std::vector<std::string>& members);

/// Who makes the next throw after `index` actions: a member with the team's name, or the player.
[[nodiscard]] QString throwerName(const Match& match, int index);
/// The same at its shortest, to be shown large: the member alone, if there is one.
[[nodiscard]] QString throwerCall(const Match& match, int index);

/// A game between the class's teams, as many as the rules seat.
[[nodiscard]] GameChoice classChoice(const ShellClass& shellClass, const RuleSet& rules);
/// What a class remembers of such a choice, spare seats included.
[[nodiscard]] std::vector<Team> teamsOf(const GameChoice& choice);
/// Shares out those who are in none of the seats, each to the smallest team of people.
void shareOut(const std::vector<std::string>& everyone, std::vector<SeatSetup>& seats);

}  // namespace vimanam
