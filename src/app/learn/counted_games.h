#pragma once

#include <QString>

#include <string>

#include "app/learn/results.h"
#include "core/match.h"

// Which games count among the results, and for whom.
namespace vimanam {

/// Equal for two spellings of one person's name.
[[nodiscard]] QString nameKey(const std::string& name);
/// Whether there are just two seats, of people with different names.
[[nodiscard]] bool areRivals(const Setup& setup);

/// One for a person against a level from the usual start, and two for rivals, who may have head
/// starts. None for any other game, or one that is not over.
[[nodiscard]] Results resultsOf(const Match& match);

}  // namespace vimanam
