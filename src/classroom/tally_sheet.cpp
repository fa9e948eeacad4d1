#include "classroom/tally_sheet.h"

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/detail/cell_meaning.h"
#include "classroom/detail/tally_layout.h"
#include "core/text.h"

namespace vimanam {
namespace {

using detail::countIn;

/// Whether a group of this name could be taken for a total or a header. An apostrophe before it
/// says that it is a name.
bool isMistakable(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of('\''), name.size()));
    return detail::isSummaryLabel(name) || detail::mentionsTotal(name) ||
           detail::isNameHeading(name);
}

/// A row of counts that is not labelled as a total, but may still be one.
struct Entry {
    Group group;
    int row = 0;
    bool mentionsTotal = false;
};

class TallyReader {
public:
    TallyReader(detail::TallyLayout layout, char separator)
        : layout_(std::move(layout)), separator_(separator), notes_(layout_.notes) {}

    TallySheet read() {
        const int shells = static_cast<int>(layout_.counts.size()) - 1;
        const int firstRow =
            (layout_.rows.empty() ? layout_.header : layout_.rows.front()).front().row;
        if (shells > mostShells) {
            throw InputError(
                translate("Lab", "There are %1 columns of counts. The most is %2, for %3 shells.")
                    .arg(shells + 1)
                    .arg(mostShells + 1)
                    .arg(mostShells),
                firstRow);
        }
        for (const Row& row : layout_.rows) {
            readRow(row);
        }
        if (entries_.empty()) {
            throw InputError(translate("Lab", "There are headings, but no group's counts."),
                             firstRow);
        }
        settleTotals();
        TallySheet result{.shells = shells};
        std::set<std::string> names;
        for (const Entry& entry : entries_) {
            if (!entry.group.name.empty() && !names.insert(entry.group.name).second) {
                notes_.push_back(
                    translate("Lab", "Row %1 repeats the name \"%2\". Both groups were counted.")
                        .arg(entry.row)
                        .arg(entry.group.name));
            }
            result.groups.push_back(entry.group);
        }
        result.notes = notes_;
        return result;
    }

private:
    [[nodiscard]] bool isCountColumn(std::size_t column) const {
        return std::find(layout_.counts.begin(), layout_.counts.end(), column) !=
               layout_.counts.end();
    }

    /// Its name or, for a nameless row, whatever stands before its counts.
    [[nodiscard]] std::string labelOf(const Row& row) const {
        if (layout_.name && !row[*layout_.name].text.empty()) {
            return row[*layout_.name].text;
        }
        for (const Cell& cell : row) {
            if (detail::isSummaryLabel(cell.text)) {
                return cell.text;
            }
        }
        return {};
    }

    [[nodiscard]] bool repeatsHeader(const Row& row) const {
        return std::equal(row.begin(), row.end(), layout_.header.begin(),
                          [](const Cell& a, const Cell& b) { return a.text == b.text; });
    }

    /// A heading between rows, a footnote, or a group that has not begun and has no total.
    [[nodiscard]] bool isRemark(const Row& row) const {
        std::size_t filled = 0;
        for (const std::size_t column : layout_.counts) {
            const std::string& text = row[column].text;
            if (countIn(text, separator_)) {
                return false;
            }
            filled += detail::isBlank(text) ? 0 : 1;
        }
        const bool hasTotal = layout_.total && countIn(row[*layout_.total].text, separator_);
        return !hasTotal && 2 * filled < layout_.counts.size();
    }

    [[nodiscard]] std::optional<int> countFrom(const Cell& cell) const {
        const std::optional<int> count = countIn(cell.text, separator_);
        if (!detail::isBlank(cell.text) && (!count || *count > largestCount)) {
            throw InputError(
                translate("Lab", "\"%1\" is not a count. Use a whole number from 0 to %2.")
                    .arg(cell.text)
                    .arg(largestCount),
                cell.row);
        }
        return count;
    }

    void readRow(const Row& row) {
        const std::string label = labelOf(row);
        if (isRemark(row) || repeatsHeader(row)) {
            return;
        }
        Entry entry{.row = row[layout_.counts.front()].row,
                    .mentionsTotal = detail::mentionsTotal(label)};
        if (detail::isSummaryLabel(label)) {
            for (const std::size_t column : layout_.counts) {
                entry.group.counts.push_back(countIn(row[column].text, separator_));
            }
            if (detail::isTotalLabel(label)) {
                statedTotal_ = std::move(entry);
            }
            return;
        }
        if (detail::isNameHeading(label)) {
            throw InputError(
                translate("Lab", "Another table seems to begin here. Keep one table in the sheet."),
                entry.row);
        }
        if (std::ssize(entries_) > mostGroups) {
            throw tooManyGroups(entry.row);
        }
        entry.group.name =
            label.starts_with('\'') && isMistakable(label) ? label.substr(1) : typedText(label);
        for (const std::size_t column : layout_.counts) {
            entry.group.counts.push_back(countFrom(row[column]));
        }
        checkRest(row, entry);
        entries_.push_back(std::move(entry));
    }

    static InputError tooManyGroups(int row) {
        return InputError(translate("Lab", "A class can have at most %1 groups.").arg(mostGroups),
                          row);
    }

    /// Looks at what stands beside the counts.
    void checkRest(const Row& row, const Entry& entry) {
        const std::size_t last = *std::max_element(layout_.counts.begin(), layout_.counts.end());
        if (!row[last].isWritten) {
            notes_.push_back(
                translate("Lab", "Row %1 ends early. Its missing counts were read as 0.")
                    .arg(row[last].row));
        }
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::optional<int> number = countIn(row[column].text, separator_);
            if (!number || *number == entry.group.throws() || isCountColumn(column)) {
                continue;
            }
            if (layout_.total == column) {
                notes_.push_back(
                    translate("Lab", "Row %1 gives a total of %2, but the counts add up to %3.")
                        .arg(row[column].row)
                        .arg(*number)
                        .arg(entry.group.throws()));
            } else if (column > last && layout_.header[column].text.empty()) {
                throw InputError(
                    translate("Lab",
                              "The number %1 has no heading, and is not the total of "
                              "the counts, which is %2. Give it a heading or take it out.")
                        .arg(*number)
                        .arg(entry.group.throws()),
                    row[column].row);
            }
        }
    }

    [[nodiscard]] Tally sumOfEntries() const {
        ShellClass all{.shells = static_cast<int>(layout_.counts.size()) - 1};
        for (const Entry& entry : entries_) {
            all.groups.push_back(entry.group);
        }
        return all.pooled();
    }

    void settleTotals() {
        // A labelled total that fits shows that every other row is a group.
        if (!statedTotal_ || statedTotal_->group.tally() != sumOfEntries()) {
            dropUnlabelledTotal();
            refuseLikelyTotal();
        }
        if (std::ssize(entries_) > mostGroups) {
            throw tooManyGroups(entries_.back().row);
        }
        if (statedTotal_ && statedTotal_->group.tally() != sumOfEntries()) {
            notes_.push_back(
                translate("Lab",
                          "The total in row %1 is not the sum of the groups. It was left out.")
                    .arg(statedTotal_->row));
        }
    }

    [[nodiscard]] bool isAnyNamed() const {
        return std::any_of(entries_.begin(), entries_.end(),
                           [](const Entry& entry) { return !entry.group.name.empty(); });
    }

    [[nodiscard]] bool isMarkedOut(const Entry& entry) const {
        return entry.mentionsTotal || (entry.group.name.empty() && isAnyNamed());
    }

    /// A row that is the sum of all the others is half of the sum of all.
    void dropUnlabelledTotal() {
        const Tally sum = sumOfEntries();
        const auto isHalf = [&sum](const Entry& entry) {
            const Tally own = entry.group.tally();
            return std::equal(own.begin(), own.end(), sum.begin(),
                              [](int part, int all) { return 2 * part == all; });
        };
        const auto found = std::find_if(entries_.rbegin(), entries_.rend(), isHalf);
        const auto others =
            std::count_if(entries_.begin(), entries_.end(),
                          [](const Entry& entry) { return entry.group.throws() > 0; }) -
            1;
        if (found == entries_.rend() || others < (isMarkedOut(*found) ? 1 : 2)) {
            return;
        }
        if (others == 2 && !found->group.name.empty() && !found->mentionsTotal) {
            throw InputError(
                translate("Lab",
                          "\"%1\" is exactly the sum of the other groups. Call it Total "
                          "if it is one, or add a Total row below it if it is a group.")
                    .arg(found->group.name),
                found->row);
        }
        notes_.push_back(
            translate(
                "Lab",
                "Counts in row %1 are the sum of the others, so they were left out as a total.")
                .arg(found->row));
        entries_.erase(std::next(found).base());
    }

    /// A subtotal, or a total that is out of date, is far larger than the groups.
    void refuseLikelyTotal() const {
        std::vector<int> sizes;
        for (const Entry& entry : entries_) {
            if (entry.group.throws() > 0) {
                sizes.push_back(entry.group.throws());
            }
        }
        if (sizes.size() < 3) {
            return;
        }
        std::sort(sizes.begin(), sizes.end());
        const int usual = sizes[(sizes.size() - 1) / 2];
        for (const Entry& entry : entries_) {
            const bool isUnvouched = entry.mentionsTotal || entry.group.name.empty();
            if (isUnvouched && 4 * entry.group.throws() > 7 * usual) {
                throw InputError(
                    translate("Lab",
                              "These counts look like a total, but are not the sum of "
                              "the groups. Call them Total, or give them a group's name."),
                    entry.row);
            }
        }
    }

    detail::TallyLayout layout_;
    char separator_;
    std::vector<Message> notes_;
    std::vector<Entry> entries_;
    /// The last row that is labelled as a total.
    std::optional<Entry> statedTotal_;
};

}  // namespace

TallySheet talliesFrom(const Spreadsheet& sheet) {
    std::optional<detail::TallyLayout> layout = detail::layoutFromHeader(sheet);
    return TallyReader(layout ? std::move(*layout) : detail::layoutFromCells(sheet),
                       sheet.separator)
        .read();
}

std::string talliesCsv(const ShellClass& shellClass) {
    std::string text = "\uFEFFGroup";
    for (int mouths = 0; mouths <= shellClass.shells; ++mouths) {
        text += ',' + std::to_string(mouths) + (mouths == 1 ? " mouth up" : " mouths up");
    }
    text += ",Total\r\n";
    for (const Group& group : shellClass.groups) {
        text += csvCell(isMistakable(group.name) ? '\'' + group.name : group.name);
        for (const std::optional<int> count : group.counts) {
            text += ',' + (count ? std::to_string(*count) : "");
        }
        text += ',' + std::to_string(group.throws()) + "\r\n";
    }
    text += "Total";
    for (const int count : shellClass.pooled()) {
        text += ',' + std::to_string(count);
    }
    return text + ',' + std::to_string(throwsIn(shellClass.pooled())) + "\r\n";
}

}  // namespace vimanam
