#pragma once

#include <optional>
#include <vector>

#include "classroom/spreadsheet.h"
#include "core/error.h"

// Finding where the counts are in a sheet of tallies.
namespace vimanam::detail {

using Columns = std::vector<std::size_t>;

struct TallyLayout {
    /// Those below the header, one for each group or total, however the sheet lay.
    std::vector<Row> rows;
    /// As wide as the rows. Its cells are empty if the sheet has none.
    Row header;
    /// For 0, 1, 2... mouths up.
    Columns counts;
    std::optional<std::size_t> name;
    std::optional<std::size_t> total;
    /// What had to be assumed.
    std::vector<Message> notes;
};

/// From a header that numbers the columns, or else the rows. Nothing if there is none. Throws
/// InputError for one that is there but will not do.
[[nodiscard]] std::optional<TallyLayout> layoutFromHeader(const Spreadsheet& sheet);

/// From the cells alone. Throws InputError unless they leave no doubt.
[[nodiscard]] TallyLayout layoutFromCells(const Spreadsheet& sheet);

/// How many of the row's cells are counts.
[[nodiscard]] int countsInRow(const Row& row);

}  // namespace vimanam::detail
