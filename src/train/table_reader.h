#pragma once

#include <istream>
#include <memory>

#include "train/side_table.h"

namespace vimanam::train {

/// Looks chances up in a solved table, as they are needed. Not thread-safe.
class TableReader {
public:
    TableReader() = default;
    TableReader(const TableReader&) = delete;
    TableReader& operator=(const TableReader&) = delete;
    TableReader(TableReader&&) = delete;
    TableReader& operator=(TableReader&&) = delete;
    virtual ~TableReader() = default;

    /// Of the side that is to throw. Throws InputError if the table can no longer be read.
    [[nodiscard]] virtual float chance(int own, int other) = 0;
};

/// Reads a table of any version. The sides must outlive it. Throws InputError unless the table is
/// whole and for these rules.
[[nodiscard]] std::unique_ptr<TableReader> readerFor(const Rules& rules, const SideTable& sides,
                                                     std::unique_ptr<std::istream> table);

}  // namespace vimanam::train
