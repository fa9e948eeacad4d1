#pragma once

#include <string>
#include <vector>

#include "classroom/shell_class.h"
#include "classroom/spreadsheet.h"
#include "core/error.h"

namespace vimanam {

struct TallySheet {
    int shells = 0;
    /// At least one, and no total among them. Give them to ShellClass::merge().
    std::vector<Group> groups;
    /// Whole sentences to show: what had to be assumed, and totals that do not add up.
    std::vector<Message> notes;
};

/// Finds the groups and the number of shells in any of the layouts in docs/class-data.md. Throws
/// InputError, with the row and the cause, where it would have to guess.
[[nodiscard]] TallySheet talliesFrom(const Spreadsheet& sheet);

/// The bytes of a CSV with a header and totals: UTF-8 with the mark that Excel needs, and safe from
/// formulas. talliesFrom() gives the same groups back.
[[nodiscard]] std::string talliesCsv(const ShellClass& shellClass);

}  // namespace vimanam
