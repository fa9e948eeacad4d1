// For any sheet, a cell that holds a number is either counted or reported.

#include <algorithm>
#include <array>

#include "classroom/cards.h"
#include "classroom/cell_values.h"
#include "classroom/tally_sheet.h"
#include "support/properties.h"

namespace vimanam {
namespace {

using support::drawnNumber;
using TextGrid = std::vector<std::vector<std::string>>;

std::string drawnCell() {
    static constexpr std::array words{
        "",     "",       "-",   "Asha", "Total", "Group", "The Squares", "Expected", "ಒಟ್ಟು",
        "3 up", "All up", "|||", "2.5",  "೭",     "Why?",  "Answer",      "task"};
    return drawnNumber(0, 1) == 0 ? std::to_string(drawnNumber(0, 14))
                                  : words.at(drawnNumber(0, words.size() - 1));
}

/// A class's throws, perhaps under headings, with stray rows, columns and cells, either way up.
Spreadsheet drawnSheet() {
    const int shells = drawnNumber(1, 9);
    const bool isListOfThrows = drawnNumber(0, 4) == 0;
    TextGrid grid(drawnNumber(1, 7), std::vector<std::string>(isListOfThrows ? 14 : shells + 2));
    const bool hasHeadings = drawnNumber(0, 2) > 0;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        grid[row][0] = "Team " + std::to_string(row);
        for (std::size_t column = 1; column < grid[row].size(); ++column) {
            grid[row][column] =
                std::to_string(hasHeadings && row == 0 ? static_cast<int>(column) - 1
                                                       : drawnNumber(0, isListOfThrows ? 6 : 12));
        }
    }
    for (int strays = drawnNumber(0, 4); strays > 0; --strays) {
        const int row = drawnNumber(0, static_cast<int>(grid.size()) - 1);
        const int column = drawnNumber(0, static_cast<int>(grid[0].size()) - 1);
        if (const int kind = drawnNumber(0, 2); kind == 0) {
            grid[row][column] = drawnCell();
        } else if (kind == 1) {
            std::vector<std::string> stray(grid[0].size());
            std::generate(stray.begin(), stray.end(), drawnCell);
            grid.insert(grid.begin() + row + drawnNumber(0, 1), stray);
        } else {
            for (std::vector<std::string>& cells : grid) {
                cells.insert(column < 2 ? cells.begin() + column : cells.end(), drawnCell());
            }
        }
    }
    const bool isTurned = drawnNumber(0, 1) == 0;
    std::string text;
    for (std::size_t line = 0; line < (isTurned ? grid[0].size() : grid.size()); ++line) {
        for (std::size_t place = 0; place < (isTurned ? grid.size() : grid[0].size()); ++place) {
            text += (place > 0 ? "," : "") + (isTurned ? grid[place][line] : grid[line][place]);
        }
        text += '\n';
    }
    RC_LOG() << text;
    return parseSpreadsheet(text);
}

bool isReported(const Marks& marks, Line line) {
    return std::any_of(marks.remarks.begin(), marks.remarks.end(),
                       [line](const Remark& remark) { return remark.line == line; });
}

TEST(Accounting, EveryNumberInASheetOfTalliesIsCountedOrReported) {
    int read = 0;
    support::expectAlways(800, [&read] {
        const Spreadsheet sheet = drawnSheet();
        const Marks marks = proposeTallies(sheet);
        Tally counted(marks.shells + 1);
        for (int record = 0; record < std::ssize(marks.records); ++record) {
            const Line line{marks.recordAxis, record};
            for (int field = 0; field < std::ssize(marks.fields); ++field) {
                const std::optional<int> number = countIn(cellOf(sheet, line, field).text);
                const Mark mark = marks.fields[field];
                if (!number) {
                    continue;
                }
                if (marks.of(line).use != Use::Record) {
                    RC_ASSERT(isReported(marks, line));
                } else if (mark.use == Use::Count) {
                    counted.at(mark.mouths) += *number;
                } else if (mark.use == Use::Throw) {
                    ++counted.at(*number % (2 * marks.shells));
                } else {
                    RC_ASSERT(mark.use == Use::Name ||
                              isReported(marks, {across(line.axis), field}));
                }
            }
        }
        if (throwsIn(counted) > 0) {
            const TallySheet tallies = talliesFrom(sheet, marks);
            RC_ASSERT((ShellClass{.shells = tallies.shells, .groups = tallies.groups}.pooled()) ==
                      counted);
            ++read;
        }
    });
    EXPECT_GT(read, 400);
}

TEST(Accounting, EveryCellOfADeckIsOnACardOrReported) {
    support::expectAlways(300, [] {
        const Spreadsheet sheet = drawnSheet();
        const Marks marks = proposeCards(sheet);
        for (int record = 0; record < std::ssize(marks.records); ++record) {
            const Line line{marks.recordAxis, record};
            const bool isCard = marks.of(line).use == Use::Record;
            const Card card = isCard ? cardFrom(sheet, marks, record) : Card{};
            for (int field = 0; field < std::ssize(marks.fields); ++field) {
                const std::string& text = cellOf(sheet, line, field).text;
                const Use use = marks.fields[field].use;
                const bool isSetting =
                    isCard && (use == Use::Kind || use == Use::Seconds || use == Use::Minutes);
                RC_ASSERT(isSetting || (card.text + card.answer).find(text) != std::string::npos ||
                          isReported(marks, isCard ? Line{across(line.axis), field} : line));
            }
        }
    });
}

}  // namespace
}  // namespace vimanam
