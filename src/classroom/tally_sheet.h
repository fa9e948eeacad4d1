#pragma once

#include <string>
#include <vector>

#include "classroom/marks.h"
#include "classroom/shell_class.h"
#include "classroom/spreadsheet.h"

namespace vimanam {

struct TallySheet {
    int shells = 0;
    /// At least one. Give them to ShellClass::merge().
    std::vector<Group> groups;
    /// What does not add up in the groups, such as a wrong total. None is a doubt.
    std::vector<Remark> notes;
};

/// Marks every row and column, for any of the layouts in docs/class-data.md. It never refuses:
/// what it cannot tell is a doubt among the remarks.
[[nodiscard]] Marks proposeTallies(const Spreadsheet& sheet, const Choices& choices = {});

/// Reads exactly what is marked, doubtful or not. Throws InputError if the marks give no groups,
/// or a cell is not what its marks say.
[[nodiscard]] TallySheet talliesFrom(const Spreadsheet& sheet, const Marks& marks);

/// The bytes of a CSV with a header and totals: UTF-8 with the mark that Excel needs, and safe from
/// formulas. It is proposed without a doubt, and gives the same groups back.
[[nodiscard]] std::string talliesCsv(const ShellClass& shellClass);

}  // namespace vimanam
