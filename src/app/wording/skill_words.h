#pragma once

#include <QString>

#include "ai/skill.h"
#include "core/match.h"

namespace vimanam {

/// The points of win chance given up for each choice, with one decimal.
[[nodiscard]] QString pointsPerChoiceText(const Skill& skill);

/// How each person played in a match, and whether anyone had help. It weighs every choice.
[[nodiscard]] QString skillReport(const Match& match);

}  // namespace vimanam
