#pragma once

#include <QString>

#include <string>
#include <vector>

#include "app/play/game_choice.h"

namespace vimanam {

/// From names parted by commas, semicolons, tabs or line ends, as typed or pasted from a register.
[[nodiscard]] std::vector<std::string> membersFrom(const QString& text);
/// Why that text cannot be a team, or nothing if it can.
[[nodiscard]] QString membersRefusal(const QString& text);
/// As much of them as could be typed.
[[nodiscard]] QString membersText(const std::vector<std::string>& members);

/// Who makes the next throw after `index` actions: a member with the team's name, or the player.
[[nodiscard]] QString throwerName(const Match& match, int index);

/// A game that fits in a lesson, between two teams. Those of the last choice keep their names and
/// members.
[[nodiscard]] GameChoice classChoice(const GameChoice& last);

}  // namespace vimanam
