#pragma once

#include <cstdint>
#include <string>

#include "train/side_table.h"

namespace vimanam::train {

/// Where a solved table keeps the chance of each side, on its own throw, against each other side:
/// after a line of text, tile by tile, as little-endian fractions.
class TableFormat {
public:
    /// The sides must outlive it.
    TableFormat(const Rules& rules, const SideTable& sides)
        : sides_(sides), heading_("vimanam table 2 " + rules.ruleSet().spelledOut() + '\n') {}

    [[nodiscard]] const std::string& heading() const { return heading_; }
    /// Illegal pairs included.
    [[nodiscard]] std::int64_t entries() const {
        return std::int64_t{sides_.size()} * sides_.size();
    }
    /// Only a large table gives up a byte.
    [[nodiscard]] int entryBytes() const { return entries() > 1'000'000'000 ? 2 : 3; }
    /// The entry that stands for a sure win.
    [[nodiscard]] float certainty() const { return entryBytes() == 2 ? 0xFFFF : 0x800000; }
    [[nodiscard]] std::int64_t bytes() const {
        return std::ssize(heading_) + (entries() * entryBytes());
    }

    [[nodiscard]] std::int64_t offsetOf(int own, int other) const {
        const Range rows = sides_.sidesIn(sides_[own].rank);
        const Range columns = sides_.sidesIn(sides_[other].rank);
        const std::int64_t tile =
            (std::int64_t{rows.first} * sides_.size()) + (rows.size() * columns.first);
        const int within = ((own - rows.first) * columns.size()) + other - columns.first;
        return std::ssize(heading_) + ((tile + within) * entryBytes());
    }

private:
    const SideTable& sides_;
    std::string heading_;
};

}  // namespace vimanam::train
