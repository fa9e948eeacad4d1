#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "classroom/detail/cell_meaning.h"
#include "classroom/detail/tally_layout.h"

namespace vimanam::detail {
namespace {

/// A cell that could head a column of counts.
struct Numbered {
    std::size_t column = 0;
    int number = 0;
    /// A number and no words, so that it could as well be a count.
    bool isBare = false;
    /// Its other words, which the headings of one table share.
    std::string wording;
};

using NumberedCells = std::span<const Numbered>;

/// "1 mouth up" and "Two mouths up" are worded alike.
std::string wordingOf(std::string_view text) {
    std::string wording;
    for (const std::string& word : tokensOf(text)) {
        if (!headingNumber(word)) {
            wording += word.substr(0, word.find_last_not_of('s') + 1);
        }
    }
    return wording;
}

std::vector<Numbered> numberedCells(const Row& row) {
    std::vector<Numbered> found;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (const std::optional<int> count = countIn(row[column].text)) {
            found.push_back({column, *count, true});
        } else if (const std::optional<int> number = headingNumber(row[column].text)) {
            found.push_back({column, *number, false, wordingOf(row[column].text)});
        }
    }
    return found;
}

bool areWordedAlike(NumberedCells cells) {
    return std::all_of(cells.begin(), cells.end(), [cells](const Numbered& cell) {
        return !cell.isBare && cell.wording == cells.front().wording;
    });
}

/// The columns for 0, 1, 2... mouths up, if the cells name each once: so, or by squares moved.
std::optional<Columns> countColumns(NumberedCells cells) {
    const int shells = static_cast<int>(cells.size()) - 1;
    std::vector<int> order;
    for (const Numbered& cell : cells) {
        order.push_back((shells == 4 || shells == 6) && cell.number == 2 * shells ? 0
                                                                                  : cell.number);
    }
    std::vector<int> rising(cells.size());
    std::iota(rising.begin(), rising.end(), 0);
    if (!std::is_permutation(order.begin(), order.end(), rising.begin())) {
        return std::nullopt;
    }
    Columns columns(cells.size());
    for (std::size_t at = 0; at < cells.size(); ++at) {
        columns[order[at]] = cells[at].column;
    }
    // Bare numbers in a muddled order are some group's counts.
    const bool isOrderly = std::is_sorted(columns.begin() + 1, columns.end()) ||
                           std::is_sorted(columns.rbegin(), columns.rend() - 1);
    const bool isZeroAtAnEnd = order.front() == 0 || order.back() == 0;
    return areWordedAlike(cells) || (isOrderly && isZeroAtAnEnd) ? std::optional(columns)
                                                                 : std::nullopt;
}

/// Headings on either side may hold numbers too, as "Class 7" does.
std::optional<Columns> headerColumns(const Row& row) {
    constexpr std::size_t mostAside = 4;
    const std::vector<Numbered> all = numberedCells(row);
    const NumberedCells cells = all;
    const bool isNamed = std::any_of(row.begin(), row.end(),
                                     [](const Cell& cell) { return isNameHeading(cell.text); });
    const std::size_t fewest = isNamed ? 2 : 3;
    for (std::size_t aside = 0; aside <= mostAside && aside + fewest <= cells.size(); ++aside) {
        for (std::size_t before = 0; before <= aside; ++before) {
            const NumberedCells kept = cells.subspan(before, cells.size() - aside);
            const auto isStray = [kept](const Numbered& cell) {
                const bool isAside =
                    cell.column < kept.front().column || cell.column > kept.back().column;
                return isAside && (cell.isBare || cell.wording == kept[1].wording);
            };
            if (auto columns = countColumns(kept);
                columns && std::none_of(cells.begin(), cells.end(), isStray)) {
                return columns;
            }
        }
    }
    return std::nullopt;
}

/// Whether a row that is no good header was still meant as one.
bool isFaultyHeader(const Row& row) {
    const std::vector<Numbered> cells = numberedCells(row);
    if (cells.size() < 4) {
        return false;
    }
    const auto isGap = [](const Numbered& a, const Numbered& b) {
        return b.number != a.number + 1;
    };
    return countsInRow(row) <= 1 ||
           std::adjacent_find(cells.begin(), cells.end(), isGap) == cells.end() ||
           std::any_of(row.begin(), row.end(),
                       [](const Cell& cell) { return isNameHeading(cell.text); });
}

/// The rows up to the first that has several counts, among which a header must be.
std::span<const Row> topOf(const std::vector<Row>& rows) {
    const auto first = std::find_if(rows.begin(), rows.end(),
                                    [](const Row& row) { return countsInRow(row) >= 3; });
    return {rows.begin(), first == rows.end() ? first : first + 1};
}

/// A typed header often has no cell above the names, and so starts one column too early.
void alignHeader(TallyLayout& layout) {
    const auto [first, last] = std::minmax_element(layout.counts.begin(), layout.counts.end());
    const bool isEarly = *first == 0 && layout.header.back().text.empty() && !layout.rows.empty() &&
                         !countIn(layout.rows.front().front().text) &&
                         !isBlank(layout.rows.front().front().text) &&
                         layout.rows.front()[*last + 1].isWritten;
    if (isEarly) {
        std::rotate(layout.header.begin(), layout.header.end() - 1, layout.header.end());
        for (std::size_t& column : layout.counts) {
            ++column;
        }
    }
}

/// A column that is headed as names wins; then the fullest, and the wordiest, before the counts.
void findOtherColumns(TallyLayout& layout) {
    const std::size_t firstCount = *std::min_element(layout.counts.begin(), layout.counts.end());
    std::tuple<bool, int, int> best{false, 0, 0};
    for (std::size_t column = 0; column < layout.header.size(); ++column) {
        const std::string& heading = layout.header[column].text;
        if (isTotalLabel(heading)) {
            layout.total = column;
        }
        if (isSummaryLabel(heading) && !isNameHeading(heading) && column > 0) {
            continue;
        }
        int filled = 0;
        int worded = 0;
        for (const Row& row : layout.rows) {
            const std::string& text = row[column].text;
            filled += !text.empty() && countsInRow(row) > 1 ? 1 : 0;
            worded += !text.empty() && !countIn(text) ? 1 : 0;
        }
        const std::tuple merit{isNameHeading(heading), filled, worded};
        if (layout.total != column && (column < firstCount || isNameHeading(heading)) &&
            merit > best) {
            best = merit;
            layout.name = column;
        }
    }
}

std::optional<TallyLayout> uprightLayout(const std::vector<Row>& rows) {
    const std::span<const Row> top = topOf(rows);
    for (std::size_t at = 0; at < top.size(); ++at) {
        if (std::optional<Columns> counts = headerColumns(rows[at])) {
            const std::span<const Row> below = std::span(rows).subspan(at + 1);
            TallyLayout layout{{below.begin(), below.end()}, rows[at], std::move(*counts)};
            alignHeader(layout);
            findOtherColumns(layout);
            return layout;
        }
    }
    return std::nullopt;
}

std::vector<Row> turned(const std::vector<Row>& rows) {
    std::vector<Row> columns(rows.empty() ? 0 : rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            columns[column].push_back(row[column]);
        }
    }
    return columns;
}

bool hasBareHeader(const TallyLayout& layout) {
    return countIn(layout.header[layout.counts.back()].text).has_value();
}

std::optional<TallyLayout> sidewaysLayout(const Spreadsheet& sheet) {
    std::optional<TallyLayout> layout = uprightLayout(turned(sheet.rows));
    if (!layout || (hasBareHeader(*layout) && layout->counts.size() < 5)) {
        return std::nullopt;
    }
    const auto groups = std::count_if(layout->rows.begin(), layout->rows.end(),
                                      [](const Row& row) { return countsInRow(row) > 0; });
    if (hasBareHeader(*layout) && !layout->name && groups >= 4 && groups <= 7) {
        throw InputError(translate("Lab",
                                   "The first column could be the mouths up, or the groups' "
                                   "numbers, or counts. Add a row of headings above it."),
                         layout->header[layout->counts.front()].row);
    }
    layout->notes.push_back(
        translate("Lab", "The table lies on its side, so each column was read as one group."));
    return layout;
}

}  // namespace

int countsInRow(const Row& row) {
    return static_cast<int>(std::count_if(
        row.begin(), row.end(), [](const Cell& cell) { return countIn(cell.text).has_value(); }));
}

std::optional<TallyLayout> layoutFromHeader(const Spreadsheet& sheet) {
    if (std::optional<TallyLayout> layout = uprightLayout(sheet.rows)) {
        const std::string corner = layout->name ? layout->header[*layout->name].text : "";
        const std::vector<std::string> said = tokensOf(corner);
        const bool isHeading = corner.empty() || isNameHeading(corner) || isSummaryLabel(corner) ||
                               std::find(said.begin(), said.end(), "up") != said.end();
        if (hasBareHeader(*layout) && !isHeading) {
            layout->notes.push_back(
                translate("Lab", "Row %1, \"%2\", was read as the headings, not as a group.")
                    .arg(layout->header.front().row)
                    .arg(corner));
        }
        return layout;
    }
    if (std::optional<TallyLayout> layout = sidewaysLayout(sheet)) {
        return layout;
    }
    for (const Row& row : topOf(sheet.rows)) {
        if (isFaultyHeader(row)) {
            throw InputError(translate("Lab",
                                       "These headings do not name each number of mouths up once, "
                                       "from 0. For six shells use 0, 1, 2, 3, 4, 5, 6."),
                             row.front().row);
        }
    }
    return std::nullopt;
}

}  // namespace vimanam::detail
