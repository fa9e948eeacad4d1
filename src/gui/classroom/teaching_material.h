#pragma once

#include <vector>

#include "classroom/cards.h"
#include "classroom/prepared.h"

// The teaching material that is built into the program, in the user's language.
namespace vimanam {

[[nodiscard]] std::vector<Card> standardCards();
/// In teaching order.
[[nodiscard]] std::vector<PreparedPosition> preparedPositions();

}  // namespace vimanam
