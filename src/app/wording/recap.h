#pragma once

#include <QString>

#include "core/match.h"

// What a person may have missed while the computers played. `shown` counts the match's actions.
namespace vimanam {

/// The index of the first action that the computers have taken since a person last had a turn. It
/// is `shown` if there is none, or if nobody at the table is a person.
[[nodiscard]] int firstMissedAction(const Match& match, int shown);

/// A line for each computer: all that it threw since then, and what it captured.
[[nodiscard]] QString recapText(const Match& match, int shown);

}  // namespace vimanam
