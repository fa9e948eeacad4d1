#pragma once

#include "app/wording/phrasebook.h"

namespace vimanam::games::vimanam {

[[nodiscard]] Phrasebook phrasebook();
/// Its Phrasebook::addRules.
void addRules(const Rules& rules, RulesText& text);

}  // namespace vimanam::games::vimanam
