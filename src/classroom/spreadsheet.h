#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Tables as spreadsheets save and copy them. Every reader of a table starts here. In their
// InputError, line() is the row as a spreadsheet numbers it.
namespace vimanam {

inline constexpr int spreadsheetMegabytes = 1;
inline constexpr int mostSpreadsheetRows = 2'000;
inline constexpr int mostSpreadsheetColumns = 600;

struct Cell {
    /// On one line, with plain spaces and none at either end.
    std::string text;
    /// From 1, counting empty rows too.
    int row = 0;
    /// False if its row ended before this column.
    bool isWritten = false;
    /// A space came before it, as after a comma in a sentence.
    bool followsSpace = false;
};

using Row = std::vector<Cell>;

struct Spreadsheet {
    /// Those that hold something, all of one length.
    std::vector<Row> rows;
    char separator = ',';
};

/// From UTF-8, such as pasted text, with commas, semicolons or tabs. Throws InputError beyond the
/// limits, or for a quotation mark that is never closed.
[[nodiscard]] Spreadsheet parseSpreadsheet(std::string_view text);

/// The same for a file in any encoding that decodeText() knows.
[[nodiscard]] Spreadsheet readSpreadsheet(const std::filesystem::path& path);

/// Text as one cell of a CSV. An apostrophe goes before what a spreadsheet would run as a formula.
[[nodiscard]] std::string csvCell(std::string_view text);
/// A cell's text without that apostrophe.
[[nodiscard]] std::string typedText(std::string_view cell);

}  // namespace vimanam
