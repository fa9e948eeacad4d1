#include "classroom/spreadsheet.h"

#include <gmock/gmock.h>

#include "support/playing.h"

namespace vimanam {
namespace {

/// Each row's number and cells.
std::string outline(std::string_view text) {
    std::string shown;
    for (const Row& row : parseSpreadsheet(text).rows) {
        shown += '[' + std::to_string(row.front().row);
        for (const Cell& cell : row) {
            shown += '|' + cell.text;
        }
        shown += ']';
    }
    return shown;
}

TEST(Spreadsheet, FindsTheSeparatorAmongPunctuation) {
    EXPECT_EQ(outline("a, b, c;1\rd;2"), "[1|a, b, c|1][2|d|2]");
    EXPECT_EQ(outline("a; b; c,1\r\n\r\n,\r\nd,2\r\n"), "[1|a; b; c|1][4|d|2]");
    EXPECT_EQ(outline("a\t3,0\t4,0"), "[1|a|3,0|4,0]");
    EXPECT_EQ(outline("\uFEFFsep=|\r\na,b|c"), "[1|a,b|c]");
}

TEST(Spreadsheet, ReadsQuotedCells) {
    EXPECT_EQ(outline("\"a,\"\"b\"\"\nc\" , \"d\"\n\"Lucky\" Seven,5\" nail,"),
              "[1|a,\"b\" c|d|][2|\"Lucky\" Seven|5\" nail|]");
    EXPECT_EQ(support::complaintOf([] { return parseSpreadsheet("a,1\n\"b,2\nc,3"); }),
              "line 2: A quotation mark opens here and is never closed.");
}

TEST(Spreadsheet, RefusesBeyondItsLimits) {
    const auto complaint = [](const std::string& text) {
        return support::complaintOf([&text] { return parseSpreadsheet(text); });
    };
    EXPECT_THAT(complaint(std::string((1U << 20U) + 1, 'x')), testing::HasSubstr("1 MB"));
    EXPECT_THAT(complaint(std::string(600, ',') + 'x'), testing::HasSubstr("600 columns"));
    EXPECT_THAT(complaint(joined(std::vector<std::string>(2001, "x"), "\n")),
                testing::HasSubstr("2000 rows"));
    EXPECT_THAT(support::complaintOf([] { return readSpreadsheet("7B.XLSX"); }),
                testing::HasSubstr("Save it as CSV"));
}

TEST(Spreadsheet, WritesNoFormula) {
    EXPECT_EQ(csvCell("=1+1"), "'=1+1");
    EXPECT_EQ(csvCell("\t@SUM(A1)"), "'@SUM(A1)");
    EXPECT_EQ(csvCell("a;=\"b\""), "\"a;=\"\"b\"\"\"");
    EXPECT_EQ(typedText("'Tis"), "'Tis");
}

}  // namespace
}  // namespace vimanam
