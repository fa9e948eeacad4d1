#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "classroom/marks.h"

namespace vimanam::proposal {

struct Datum {
    std::string_view text;
    /// Up to `largestCount`.
    std::optional<int> count;
    bool isWritten = false;
    bool followsSpace = false;
};

/// Indices of rows or of columns.
using Places = std::vector<int>;

/// Marks in the making. It turns the sheet as needed, so that in a proposal a group or a card is
/// always a "row". What the person has left out is blank here, and their marks cannot be changed.
class Draft {
public:
    /// Both must outlive it.
    Draft(const Spreadsheet& sheet, Axis recordAxis, const Choices& choices);

    [[nodiscard]] int height() const { return static_cast<int>(marks_.records.size()); }
    [[nodiscard]] int width() const { return static_cast<int>(marks_.fields.size()); }
    [[nodiscard]] const Datum& at(int row, int column) const { return cells_[row][column]; }
    [[nodiscard]] const Marks& marks() const { return marks_; }
    /// Whether the person has marked the row as a group or a card.
    [[nodiscard]] bool isKept(int row) const;

    [[nodiscard]] Places rows(const auto& passes) const { return placesBelow(height(), passes); }
    [[nodiscard]] Places columns(const auto& passes) const { return placesBelow(width(), passes); }
    [[nodiscard]] std::string_view textAt(int row, int column) const {
        return at(row, column).text;
    }
    /// Whether the cell holds something that is no count.
    [[nodiscard]] bool hasWords(int row, int column) const;
    /// The text of the row's first cell that has any.
    [[nodiscard]] std::string_view labelOf(int row) const;
    [[nodiscard]] Places headingRows() const;
    [[nodiscard]] Places filledIn(int row) const;
    [[nodiscard]] Places countsIn(int row) const;
    /// A cell that is no count gives 0.
    [[nodiscard]] std::vector<int> valuesIn(int row, const Places& columns) const;
    [[nodiscard]] int sumIn(int row, const Places& columns) const;
    [[nodiscard]] std::vector<int> columnSums(const Places& rows, const Places& columns) const;
    /// The most rows that share one total over these columns.
    [[nodiscard]] int rowsSharingTotal(const Places& rows, const Places& columns) const;
    /// Whether at least half of the rows have the sum of their counts in this column.
    [[nodiscard]] bool holdsTotals(const Places& rows, const Places& counts, int column) const;
    /// Whether the columns share a total and the rows do not, as in a table on its side.
    [[nodiscard]] bool addsUpCrosswise(const Places& rows, const Places& columns) const;

    void markRow(int row, Use use, const Message& why = {}, Doubt doubt = Doubt::None);
    void markColumn(int column, Mark mark, const Message& why = {}, Doubt doubt = Doubt::None);
    void setShells(int shells) { marks_.shells = choices_->shells.value_or(shells); }
    /// About the whole table, though it may point to a row or a column.
    void ask(Doubt doubt, const Message& question, std::optional<Line> line = std::nullopt);
    [[nodiscard]] Line rowLine(int row) const { return {marks_.recordAxis, row}; }
    [[nodiscard]] Line columnLine(int column) const { return {across(marks_.recordAxis), column}; }

    /// With a remark for every line that holds something, is not used, and has none yet.
    [[nodiscard]] Marks finish() const;

private:
    static Places placesBelow(int end, const auto& passes) {
        Places places;
        for (int place = 0; place < end; ++place) {
            if (passes(place)) {
                places.push_back(place);
            }
        }
        return places;
    }
    void mark(Line line, Mark mark, const Message& why, Doubt doubt);

    const Choices* choices_;
    std::vector<std::vector<Datum>> cells_;
    Marks marks_;
};

[[nodiscard]] int howMany(const auto& items, const auto& passes) {
    return static_cast<int>(std::count_if(items.begin(), items.end(), passes));
}

/// More than half.
[[nodiscard]] bool mostOf(const auto& items, const auto& passes) {
    return 2 * howMany(items, passes) > std::ssize(items);
}

[[nodiscard]] bool anyOf(const auto& items, const auto& passes) {
    return std::any_of(items.begin(), items.end(), passes);
}

[[nodiscard]] bool allOf(const auto& items, const auto& passes) {
    return std::all_of(items.begin(), items.end(), passes);
}

}  // namespace vimanam::proposal
