#include "classroom/marks.h"

#include "core/text.h"

namespace vimanam {

int lineCount(const Spreadsheet& sheet, Axis axis) {
    return static_cast<int>(axis == Axis::Rows || sheet.rows.empty() ? sheet.rows.size()
                                                                     : sheet.rows.front().size());
}

const Cell& cellOf(const Spreadsheet& sheet, Line line, int place) {
    return line.axis == Axis::Rows ? sheet.rows[line.index][place] : sheet.rows[place][line.index];
}

std::string lineName(const Spreadsheet& sheet, Line line) {
    if (line.axis == Axis::Rows) {
        return std::to_string(cellOf(sheet, line, 0).row);
    }
    std::string letters;
    for (int rest = line.index; rest >= 0; rest = (rest / 26) - 1) {
        letters.insert(0, 1, static_cast<char>('A' + (rest % 26)));
    }
    return letters;
}

std::string firstTextOf(const Spreadsheet& sheet, Line line) {
    for (int place = 0; place < lineCount(sheet, across(line.axis)); ++place) {
        if (const std::string& text = cellOf(sheet, line, place).text; !text.empty()) {
            return text;
        }
    }
    return {};
}

Message lineTitle(const Spreadsheet& sheet, Line line) {
    constexpr std::size_t longestQuoted = 30;
    const std::string text = firstTextOf(sheet, line);
    const std::string start(firstCharacters(text, longestQuoted));
    return (line.axis == Axis::Rows ? translate("Lab", "Row %1, \"%2\"")
                                    : translate("Lab", "Column %1, \"%2\""))
        .arg(lineName(sheet, line))
        .arg(start == text ? text : start + "...");
}

std::vector<int> Marks::fieldsFor(Use use) const {
    std::vector<int> found;
    for (int field = 0; field < std::ssize(fields); ++field) {
        if (fields[field].use == use) {
            found.push_back(field);
        }
    }
    return found;
}

const Remark* Marks::firstDoubt() const {
    const Remark* first = nullptr;
    for (const Remark& remark : remarks) {
        if (remark.doubt == Doubt::Layout) {
            return &remark;
        }
        first = first == nullptr && remark.doubt != Doubt::None ? &remark : first;
    }
    return first;
}

}  // namespace vimanam
