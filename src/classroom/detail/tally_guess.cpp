#include <algorithm>
#include <set>

#include "classroom/detail/cell_meaning.h"
#include "classroom/detail/tally_layout.h"

// With no header, a column of group numbers or of totals looks just like a column of counts. So a
// sheet that is not plainly names and counts is read only if it comes to four shells or six.
namespace vimanam::detail {
namespace {

bool isUsualWidth(std::size_t columns) {
    return columns == 5 || columns == 7;
}

class LayoutGuess {
public:
    explicit LayoutGuess(const Spreadsheet& sheet) : separator_(sheet.separator) {
        int most = 0;
        for (const Row& row : sheet.rows) {
            most = std::max(most, countsInRow(row));
        }
        if (most < 2) {
            throw InputError(translate("Lab",
                                       "No tallies were found. Write a row for each group: its "
                                       "name, then its counts for 0, 1, 2... mouths up, with "
                                       "commas between."),
                             sheet.rows.empty() ? 1 : sheet.rows.front().front().row);
        }
        for (const Row& row : sheet.rows) {
            const bool isTitle = countsInRow(row) < (most > 4 ? 3 : 2);
            if (isTitle && layout_.rows.empty()) {
                widestTitle_ = std::max(widestTitle_, static_cast<std::size_t>(filledCells(row)));
                continue;
            }
            layout_.rows.push_back(row);
            const auto isSummary = [](const Cell& cell) { return isSummaryLabel(cell.text); };
            if (!isTitle && std::none_of(row.begin(), row.end(), isSummary)) {
                groups_.push_back(row);
            }
        }
        if (groups_.empty()) {
            throw InputError(translate("Lab", "There is a total here, but no group's counts."),
                             layout_.rows.front().front().row);
        }
        layout_.header.resize(groups_.front().size());
    }

    TallyLayout layout() {
        sortColumns();
        takeTotal();
        takeGroupNumbers();
        takeTotal();  // Group numbers would have spoiled the sums.
        checkNoFaultyTotal();
        checkEmptyColumns();
        const std::size_t width = layout_.counts.size();
        const bool hasOddHeadings = widestTitle_ >= width;
        if (width < 2 || (hasOddHeadings && !layout_.name) ||
            (!isUsualWidth(width) && (isUntidy_ || hasOddHeadings || !layout_.name))) {
            refuse(groups_.front(),
                   translate("Lab",
                             "It is not clear which columns are the counts. Add a row of headings "
                             "such as: Group, 0, 1, 2, 3, 4, 5, 6"));
        }
        if (!isUsualWidth(width) || isUntidy_ || hasOddHeadings) {
            layout_.notes.push_back(
                translate("Lab",
                          "No headings number the columns, so they were read as 0 to %1 mouths up.")
                    .arg(std::ssize(layout_.counts) - 1));
        }
        return layout_;
    }

private:
    [[noreturn]] static void refuse(const Row& row, const Message& why) {
        throw InputError(why, row.front().row);
    }

    [[nodiscard]] long long valueAt(const Row& row, std::size_t column) const {
        return countIn(row[column].text, separator_).value_or(0);
    }

    /// Words before the counts are names, and words after them are remarks.
    void sortColumns() {
        Columns worded;
        for (std::size_t column = 0; column < layout_.header.size(); ++column) {
            std::size_t filled = 0;
            std::size_t words = 0;
            for (const Row& row : groups_) {
                const std::string& text = row[column].text;
                filled += text.empty() ? 0 : 1;
                words += isBlank(text) || countIn(text, separator_) ? 0 : 1;
            }
            const bool comesFirst = layout_.counts.empty() && worded.empty();
            if (words > 0 && (words == filled || comesFirst)) {
                worded.push_back(column);
                isUntidy_ = isUntidy_ || 2 * words <= filled || !comesFirst;
            } else if (filled > 0) {
                layout_.counts.push_back(column);
            }
        }
        if (worded.empty()) {
            return;
        }
        layout_.name = worded.front();
        if (layout_.counts.size() > 1 && layout_.counts[0] < worded.front() &&
            layout_.counts[1] > worded.front()) {
            layout_.counts.erase(layout_.counts.begin());  // A serial number before the name.
        }
        // Words among the counts are mistakes, which reading the rows will name.
        for (const std::size_t column : worded) {
            const auto after =
                std::upper_bound(layout_.counts.begin(), layout_.counts.end(), column);
            if (after != layout_.counts.begin() && after != layout_.counts.end()) {
                layout_.counts.insert(after, column);
            }
        }
    }

    /// The sum of the row's counts but for one column's.
    [[nodiscard]] long long sumWithout(const Row& row, std::size_t left) const {
        long long sum = 0;
        for (const std::size_t column : layout_.counts) {
            sum += column == left ? 0 : valueAt(row, column);
        }
        return sum;
    }

    /// Sets aside a first or last column that is the sum of the others in every row.
    void takeTotal() {
        if (layout_.total || layout_.counts.size() < 4) {
            return;
        }
        for (const std::size_t column : {layout_.counts.back(), layout_.counts.front()}) {
            if (std::all_of(groups_.begin(), groups_.end(), [&](const Row& row) {
                    return valueAt(row, column) == sumWithout(row, column);
                })) {
                layout_.total = column;
                std::erase(layout_.counts, column);
                isUntidy_ = isUntidy_ || groups_.size() < 3;
                return;
            }
        }
    }

    /// Sets aside a first column that numbers the groups.
    void takeGroupNumbers() {
        if (layout_.counts.size() < 3) {
            return;
        }
        const std::size_t first = layout_.counts.front();
        std::set<long long> seen;
        bool countsUp = true;
        for (const Row& row : groups_) {
            if (!row[first].text.empty()) {
                countsUp = countsUp && valueAt(row, first) == std::ssize(seen) + 1;
                seen.insert(valueAt(row, first));
            }
        }
        const bool isOneTooWide =
            isUsualWidth(layout_.counts.size() - 1) || layout_.counts.size() == 9;
        const bool isDistinct = seen.size() + 1 >= groups_.size() && !seen.contains(0);
        const bool isLongRun = countsUp && seen.size() >= 4;
        if (isLongRun ||
            (isOneTooWide && !layout_.name && (countsUp || (isDistinct && seen.size() >= 3)))) {
            layout_.name = layout_.name.value_or(first);
            layout_.counts.erase(layout_.counts.begin());
            isUntidy_ = true;
        }
    }

    /// A last column that outweighs the rest, as counts of all mouths up do not, is a total.
    void checkNoFaultyTotal() const {
        if (layout_.total || layout_.counts.size() < 6) {
            return;
        }
        const std::size_t last = layout_.counts.back();
        const auto isSum = [&](const Row& row) {
            return valueAt(row, last) == sumWithout(row, last);
        };
        const auto isHeavy = [&](const Row& row) {
            return 4 * valueAt(row, last) >= 3 * sumWithout(row, last);
        };
        const auto odd = std::find_if_not(groups_.begin(), groups_.end(), isSum);
        const bool looksLikeTotal =
            2 * std::count_if(groups_.begin(), groups_.end(), isHeavy) > std::ssize(groups_);
        if (looksLikeTotal && !isUsualWidth(layout_.counts.size()) && odd != groups_.end()) {
            refuse(*odd,
                   translate("Lab",
                             "The last column looks like a total, but this row adds up to %1, "
                             "not %2. Mend the row, or add a row of headings.")
                       .arg(sumWithout(*odd, last))
                       .arg(valueAt(*odd, last)));
        }
    }

    /// A column that is empty all the way down may be a margin, or a throw that nobody made.
    void checkEmptyColumns() {
        if (layout_.counts.empty()) {
            return;
        }
        const std::size_t last = layout_.counts.back();
        const auto reaches = [last](const Row& row) { return row[last].isWritten; };
        const auto reaching = std::count_if(groups_.begin(), groups_.end(), reaches);
        if (reaching < std::ssize(groups_)) {
            const bool isLongOdd = 2 * reaching < std::ssize(groups_);
            refuse(*std::find_if(groups_.begin(), groups_.end(),
                                 [&](const Row& row) { return reaches(row) == isLongOdd; }),
                   translate("Lab",
                             "This row does not have as many counts as the others. Write 0 for a "
                             "throw that never came."));
        }
        const std::size_t start = layout_.name && *layout_.name < last ? *layout_.name + 1 : 0;
        std::size_t gaps = 0;
        for (std::size_t column = start; column < last; ++column) {
            const auto isEmpty = [column](const Row& row) { return row[column].text.empty(); };
            gaps += std::all_of(groups_.begin(), groups_.end(), isEmpty) ? 1 : 0;
        }
        if (gaps > 0 && layout_.counts.size() < 7) {
            refuse(groups_.front(),
                   translate("Lab",
                             "One column is empty all the way down. Write 0 in it if it is for a "
                             "throw that never came, or add a row of headings."));
        }
        const Row& first = groups_.front();
        const bool hasMargin =
            last + 1 < first.size() && first[last + 1].isWritten && layout_.total != last + 1;
        isUntidy_ = isUntidy_ || (hasMargin && layout_.counts.size() != 7);
    }

    char separator_;
    TallyLayout layout_;
    /// The rows that are surely some group's counts.
    std::vector<Row> groups_;
    std::size_t widestTitle_ = 0;
    bool isUntidy_ = false;
};

}  // namespace

TallyLayout layoutFromCells(const Spreadsheet& sheet) {
    return LayoutGuess(sheet).layout();
}

}  // namespace vimanam::detail
