#include "classroom/tally_sheet.h"

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/cell_values.h"
#include "classroom/proposal/labels.h"
#include "core/text.h"

namespace vimanam {
namespace {

/// Whether a group of this name could be taken for a total or a header. An apostrophe before it
/// says that it is a name.
bool isMistakable(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of('\''), name.size()));
    return proposal::labelKind(name) != proposal::Label::Plain || proposal::isNameHeading(name);
}

class TallyReader {
public:
    TallyReader(const Spreadsheet& sheet, const Marks& marks)
        : sheet_(sheet),
          marks_(marks),
          counts_(marks.fieldsFor(Use::Count)),
          throws_(marks.fieldsFor(Use::Throw)),
          times_(marks.fieldsFor(Use::Times)),
          names_(marks.fieldsFor(Use::Name)),
          totals_(marks.fieldsFor(Use::Total)) {}

    TallySheet read() {
        checkFields();
        for (int record = 0; record < std::ssize(marks_.records); ++record) {
            if (marks_.records[record].use == Use::Record) {
                const Line line{marks_.recordAxis, record};
                throws_.empty() ? readCounts(line) : readThrows(line);
            }
        }
        if (class_.groups.empty()) {
            throw InputError(translate("Lab", "No group's counts were found."));
        }
        return {class_.shells, std::move(class_.groups), std::move(notes_)};
    }

private:
    void checkFields() const {
        if (counts_.empty() && throws_.empty()) {
            throw InputError(translate("Lab",
                                       "No tallies were found. Write a row for each group: its "
                                       "name, then its counts for 0, 1, 2... mouths up."));
        }
        if (!counts_.empty() && !(throws_.empty() && times_.empty())) {
            throw InputError(translate("Lab", "Mark either counts or single throws, not both."));
        }
        if (!times_.empty() && (times_.size() > 1 || throws_.size() > 1)) {
            throw InputError(
                translate("Lab", "How often a throw came needs just one throw beside it."));
        }
        std::set<int> seen;
        for (const int field : counts_) {
            const int mouths = marks_.fields[field].mouths;
            if (mouths > marks_.shells) {
                throw InputError(
                    translate("Lab", "There are counts for %1 mouths up, but only %2 shells.")
                        .arg(mouths)
                        .arg(marks_.shells));
            }
            if (!seen.insert(mouths).second) {
                throw InputError(
                    translate("Lab", "Two counts are marked as %1 up. Change one of them.")
                        .arg(mouths));
            }
        }
    }

    [[nodiscard]] std::optional<int> countAt(Line line, int field) const {
        const Cell& cell = cellOf(sheet_, line, field);
        const std::optional<int> count = countIn(cell.text, sheet_.separator);
        if (!isBlank(cell.text) && (!count || *count > largestCount)) {
            throw InputError(
                translate("Lab", "\"%1\" is not a count. Use a whole number from 0 to %2.")
                    .arg(cell.text)
                    .arg(largestCount),
                cell.row);
        }
        return count;
    }

    [[nodiscard]] std::string nameAt(Line line) {
        std::vector<std::string> parts;
        for (const int field : names_) {
            if (const std::string& text = cellOf(sheet_, line, field).text; !text.empty()) {
                parts.push_back(text.starts_with('\'') && isMistakable(text) ? text.substr(1)
                                                                             : typedText(text));
            }
        }
        const std::string name = joined(parts, " ");
        if (charactersIn(name) > longestGroupName) {
            notes_.push_back(
                {line, translate("Lab", "Its name was cut to %1 letters, which is the most.")
                           .arg(longestGroupName)});
        }
        return std::string(trimmed(firstCharacters(name, longestGroupName)));
    }

    [[nodiscard]] Group* groupNamed(const std::string& name) {
        const auto found = std::find_if(class_.groups.begin(), class_.groups.end(),
                                        [&name](const Group& group) { return group.name == name; });
        return name.empty() || found == class_.groups.end() ? nullptr : &*found;
    }

    void readCounts(Line line) {
        std::string name = nameAt(line);
        if (groupNamed(name) != nullptr) {
            notes_.push_back(
                {line, translate("Lab", "An earlier group has the same name. Both were counted.")});
        }
        Group& group = class_.addGroup(std::move(name));
        for (const int field : counts_) {
            group.counts[marks_.fields[field].mouths] = countAt(line, field);
        }
        if (!cellOf(sheet_, line, counts_.back()).isWritten) {
            notes_.push_back(
                {line, translate("Lab", "It ends early. Its missing counts were read as 0.")});
        }
        for (const int field : totals_) {
            const std::optional<int> total =
                countIn(cellOf(sheet_, line, field).text, sheet_.separator);
            if (total && *total != group.throws()) {
                notes_.push_back(
                    {line, translate("Lab", "It gives a total of %1, but its counts add up to %2.")
                               .arg(*total)
                               .arg(group.throws())});
            }
        }
    }

    /// Lines of one name are one group. A lone throw with no name belongs to the group before it.
    void readThrows(Line line) {
        std::string name = nameAt(line);
        const bool goesOn = name.empty() && throws_.size() == 1 && latest_ != nullptr;
        if (!goesOn) {
            latest_ = groupNamed(name);
        }
        if (latest_ == nullptr) {
            latest_ = &class_.addGroup(std::move(name));
            latest_->counts.assign(latest_->counts.size(), 0);
        }
        for (const int field : throws_) {
            const Cell& cell = cellOf(sheet_, line, field);
            if (isBlank(cell.text)) {
                continue;
            }
            const std::optional<int> mouths =
                proposal::mouthsOfThrow(countIn(cell.text), class_.shells);
            if (!mouths) {
                throw InputError(
                    translate("Lab",
                              "\"%1\" is not a throw. Use a number of mouths up from 0 to %2.")
                        .arg(cell.text)
                        .arg(class_.shells),
                    cell.row);
            }
            int& count = *latest_->counts[*mouths];
            count += times_.empty() ? 1 : countAt(line, times_.front()).value_or(0);
            if (count > largestCount) {
                throw InputError(
                    translate("Lab", "A group can have at most %1 in one count.").arg(largestCount),
                    cell.row);
            }
        }
    }

    const Spreadsheet& sheet_;
    const Marks& marks_;
    std::vector<int> counts_;
    std::vector<int> throws_;
    std::vector<int> times_;
    std::vector<int> names_;
    std::vector<int> totals_;
    ShellClass class_{.shells = marks_.shells};
    /// The group of the latest throw.
    Group* latest_ = nullptr;
    std::vector<Remark> notes_;
};

}  // namespace

TallySheet talliesFrom(const Spreadsheet& sheet, const Marks& marks) {
    return TallyReader(sheet, marks).read();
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
