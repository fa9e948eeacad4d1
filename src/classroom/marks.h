#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/spreadsheet.h"
#include "core/error.h"

// What each row and column of a spreadsheet is for. The program proposes marks, a person may
// change them, and tallies and cards are then read from the marks alone.
namespace vimanam {

enum class Axis : std::uint8_t { Rows, Columns };

[[nodiscard]] constexpr Axis across(Axis axis) {
    return axis == Axis::Rows ? Axis::Columns : Axis::Rows;
}

/// A row or a column.
struct Line {
    Axis axis = Axis::Rows;
    /// Into Spreadsheet::rows, or into one of them.
    int index = 0;

    auto operator<=>(const Line&) const = default;
};

[[nodiscard]] int lineCount(const Spreadsheet& sheet, Axis axis);
/// The cell that is `place` cells along the line.
[[nodiscard]] const Cell& cellOf(const Spreadsheet& sheet, Line line, int place);
/// As a spreadsheet shows it: 7 for a row, or AB for a column.
[[nodiscard]] std::string lineName(const Spreadsheet& sheet, Line line);
/// The text of its first cell that has any.
[[nodiscard]] std::string firstTextOf(const Spreadsheet& sheet, Line line);

enum class Use : std::uint8_t {
    LeftOut,
    // For the lines that lie one way:
    Headings,
    Record,  ///< A group, or a card.
    // For the lines that cross them, in a sheet of tallies:
    Name,
    Count,  ///< How often Mark::mouths mouths were up.
    Total,  ///< It only checks the counts.
    Throw,  ///< How many mouths were up in one throw.
    Times,  ///< How often the throw beside it came.
    // And in a deck:
    Kind,
    Question,
    Option,
    Answer,
    Seconds,
    Minutes,
};

struct Mark {
    Use use = Use::LeftOut;
    int mouths = 0;

    bool operator==(const Mark&) const = default;
};

/// What a person has to settle before the marks may be used.
enum class Doubt : std::uint8_t {
    None,
    Record,      ///< Whether the line is a group or a card. Either mark settles it.
    Unreadable,  ///< The line cannot be used as it is. Leaving it out settles it.
    Layout,      ///< What the crossing lines hold.
    Shells,      ///< How many shells were thrown.
};

/// Something to tell the person, or to ask.
struct Remark {
    /// Nothing if it is about the whole table.
    std::optional<Line> line;
    /// Whole sentences, in which the line is "it".
    Message text;
    Doubt doubt = Doubt::None;
};

struct Marks {
    /// Whether each group or card is a row or a column.
    Axis recordAxis = Axis::Rows;
    /// One for every line of that axis.
    std::vector<Mark> records;
    /// One for every line that crosses them.
    std::vector<Mark> fields;
    /// For tallies.
    int shells = 0;
    /// A line that holds anything but is not used has one, unless the person left it out.
    std::vector<Remark> remarks;

    [[nodiscard]] const Mark& of(Line line) const {
        return (line.axis == recordAxis ? records : fields)[line.index];
    }
    /// The indices of the fields with this use.
    [[nodiscard]] std::vector<int> fieldsFor(Use use) const;
    /// Null if the marks are settled. A doubt about the layout comes first.
    [[nodiscard]] const Remark* firstDoubt() const;
};

/// What a person has decided. A proposal keeps to it, and works out the rest.
struct Choices {
    /// Needed if any line is marked as more than left out.
    std::optional<Axis> recordAxis;
    std::map<Line, Mark> marks;
    std::optional<int> shells;
    /// Settles Doubt::Layout.
    bool isLayoutAgreed = false;
    /// No line but those in `marks` holds counts or throws.
    bool areCountsListed = false;
};

/// Such as: Row 7, "Neem"
[[nodiscard]] Message lineTitle(const Spreadsheet& sheet, Line line);

}  // namespace vimanam
