#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/marks.h"

// A teacher's deck is read afresh each time, so the marks that they agreed to are kept for it.
namespace vimanam {

/// One line of ASCII, which begins with its version. It knows a card by a digest of what it says,
/// so it still fits after cards are added, removed or moved.
[[nodiscard]] std::string deckMemory(const Spreadsheet& sheet, const Marks& agreed);

/// The choices that give those marks again, or none for an empty memory. Nothing if the memory is
/// damaged or newer, or the deck's headings or width have changed, so that the teacher must look.
[[nodiscard]] std::optional<Choices> recalledChoices(const Spreadsheet& sheet,
                                                     std::string_view memory);

}  // namespace vimanam
