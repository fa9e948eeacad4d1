#include "classroom/spreadsheet.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

/// Takes text apart cell by cell, with one guess at the separator.
class CellScanner {
public:
    CellScanner(std::string_view text, char separator)
        : rest_(text), stops_{separator, '\r', '\n'} {}

    [[nodiscard]] bool isDone() const { return rest_.empty() && endedRow_; }
    /// Of the latest cell.
    [[nodiscard]] bool endedRow() const { return endedRow_; }
    [[nodiscard]] bool wasUnclosed() const { return wasUnclosed_; }

    std::string next() {
        std::optional<std::string> cell = takeQuoted();
        const std::size_t end = std::min(rest_.find_first_of(stops_), rest_.size());
        if (!cell) {
            cell = rest_.substr(0, end);
        }
        rest_.remove_prefix(end);
        endedRow_ = !rest_.starts_with(stops_.front());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
        return *cell;
    }

private:
    /// Quotation marks count only if they hold the whole cell: "Lucky" Seven is plain text.
    std::optional<std::string> takeQuoted() {
        wasUnclosed_ = false;
        const std::size_t open = rest_.find_first_not_of(' ');
        if (open == std::string_view::npos || rest_[open] != '"') {
            return std::nullopt;
        }
        std::string cell;
        for (std::size_t at = open + 1; at < rest_.size(); ++at) {
            if (rest_[at] != '"') {
                cell += rest_[at];
            } else if (rest_.substr(at).starts_with("\"\"")) {
                cell += rest_[at++];
            } else {
                const std::string_view tail = rest_.substr(at + 1);
                if (!trimmed(withPlainSpaces(tail.substr(0, tail.find_first_of(stops_)))).empty()) {
                    return std::nullopt;
                }
                rest_ = tail;
                return cell;
            }
        }
        wasUnclosed_ = true;
        return std::nullopt;
    }

    std::string_view rest_;
    std::string stops_;
    bool endedRow_ = true;
    bool wasUnclosed_ = false;
};

/// Counts the separators outside quotation marks. Punctuation is followed by a space, and commas
/// may be decimal, so those count for less.
int evidenceFor(char separator, std::string_view text) {
    const int weight = separator == ',' ? 8 : 10;
    int evidence = 0;
    for (CellScanner scanner(text, separator); !scanner.isDone();) {
        const bool followsSeparator = !scanner.endedRow();
        const std::string cell = scanner.next();
        if (followsSeparator) {
            evidence += separator != '\t' && cell.starts_with(' ') ? 1 : weight;
        }
    }
    return evidence;
}

char likeliestSeparator(std::string_view text) {
    char best = ',';
    int most = 0;
    for (const char separator : {'\t', ';', ','}) {
        if (const int evidence = evidenceFor(separator, text); evidence > most) {
            best = separator;
            most = evidence;
        }
    }
    return best;
}

std::string tidyCell(std::string_view text) {
    const std::string plain = singleLine(withPlainSpaces(text));
    return joined(words(plain), " ");
}

/// Empty if no cell holds anything.
Row scanRow(CellScanner& scanner, int number) {
    Row row;
    bool holdsSomething = false;
    do {
        const std::string written = scanner.next();
        std::string text = tidyCell(written);
        if (scanner.wasUnclosed()) {
            throw InputError(translate("Lab", "A quotation mark opens here and is never closed."),
                             number);
        }
        holdsSomething = holdsSomething || !text.empty();
        if (std::ssize(row) < mostSpreadsheetColumns) {
            row.push_back({std::move(text), number, true, written.starts_with(' ')});
        } else if (!text.empty()) {
            throw InputError(translate("Lab", "The sheet is too wide. The limit is %1 columns.")
                                 .arg(mostSpreadsheetColumns),
                             number);
        }
    } while (!scanner.endedRow());
    return holdsSomething ? row : Row{};
}

bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

}  // namespace

Spreadsheet parseSpreadsheet(std::string_view text) {
    // Text that was decoded from a file within the limit may have grown, up to threefold.
    if (firstCharacters(text, std::size_t{spreadsheetMegabytes} << 20U).size() < text.size()) {
        throw InputError(translate("Lab", "There is too much text. The limit is %1 MB.")
                             .arg(spreadsheetMegabytes));
    }
    if (text.starts_with("\uFEFF")) {
        text.remove_prefix(3);
    }
    Spreadsheet sheet;
    // Excel reads a first line such as sep=; and does not show it.
    const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
    if (first.size() == 5 && lowered(first).starts_with("sep=")) {
        sheet.separator = first.back();
        text.remove_prefix(
            std::min(text.size(), first.size() + (text.substr(5, 2) == "\r\n" ? 2 : 1)));
    } else {
        sheet.separator = likeliestSeparator(text);
    }
    std::size_t width = 0;
    CellScanner scanner(text, sheet.separator);
    for (int number = 1; !scanner.isDone(); ++number) {
        Row row = scanRow(scanner, number);
        if (row.empty()) {
            continue;
        }
        if (std::ssize(sheet.rows) == mostSpreadsheetRows) {
            throw InputError(translate("Lab", "The sheet is too long. The limit is %1 rows.")
                                 .arg(mostSpreadsheetRows),
                             number);
        }
        width = std::max(width, row.size());
        sheet.rows.push_back(std::move(row));
    }
    for (Row& row : sheet.rows) {
        row.resize(width, Cell{.row = row.front().row});
    }
    return sheet;
}

Spreadsheet readSpreadsheet(const std::filesystem::path& path) {
    const std::u8string extension = path.extension().u8string();
    const std::string ending = lowered(std::string(extension.begin(), extension.end()));
    if (ending == ".xlsx" || ending == ".xls" || ending == ".ods" || ending == ".numbers") {
        throw InputError(translate(
            "Lab", "This is a spreadsheet's own kind of file. Save it as CSV, and open that."));
    }
    return parseSpreadsheet(readTextFile(path, spreadsheetMegabytes));
}

std::string csvCell(std::string_view text) {
    std::string plain = tidyCell(text);
    if (looksLikeFormula(plain)) {
        plain.insert(0, 1, '\'');
    }
    if (plain.find_first_of(",;\"") == std::string::npos) {
        return plain;
    }
    std::string quoted = "\"";
    for (const char letter : plain) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::string typedText(std::string_view cell) {
    return std::string(cell.substr(cell.starts_with('\'') && looksLikeFormula(cell) ? 1 : 0));
}

}  // namespace vimanam
