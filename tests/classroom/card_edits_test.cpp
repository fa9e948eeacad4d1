#include "classroom/card_edits.h"

#include <gmock/gmock.h>

#include "classroom/spreadsheet.h"
#include "core/error.h"
#include "core/text_file.h"
#include "support/files.h"

namespace vimanam {
namespace {

TEST(WrittenCards, VersionOneReadsAndIsWrittenBack) {
    const std::string text = readTextFile(support::testFile("classroom/fixtures/cards-1.txt"), 1);
    const CardEdits edits = parseCardEdits(text);
    EXPECT_EQ(edits.written.at(0), (Card{CardKind::Puzzle, "What is half of \"64\"?", "32", 45}));
    EXPECT_THAT(edits.skipped, testing::ElementsAre("What is 7 times 8?"));
    EXPECT_EQ(cardEditsText(edits), text);
}

TEST(WrittenCards, ADamagedOrNewerFileIsRefused) {
    for (const char* const text : {"vimanam cards 2", "vimanam cards 1\nanswer: \"3\"",
                                   "vimanam cards 1\ncard: task 0 \"Hop\""}) {
        EXPECT_THROW(static_cast<void>(parseCardEdits(text)), InputError) << text;
    }
}

TEST(WrittenCards, AChangedCardOfTheDeckIsDealtOnlyInItsNewForm) {
    const std::vector<Card> deck{{.text = "One"}, {.text = "Two"}, {.text = "Three"}};
    const Card slower{.text = "One", .seconds = 90};
    const Card other{.text = "Deux"};
    CardEdits edits;
    edits.replace(deck[0], slower);
    edits.replace(deck[1], other);
    EXPECT_THAT(edits.appliedTo(deck), testing::ElementsAre(other, slower, deck[2]));
}

TEST(WrittenCards, TravelAsASpreadsheetWithNoFormula) {
    const std::vector<Card> cards{{CardKind::Task, "=1+1, \"or\"; not?", "-2", 3},
                                  {CardKind::Question, "எத்தனை?", "", 600}};
    const std::string csv = cardsCsv(cards);
    EXPECT_THAT(csv, testing::Not(testing::ContainsRegex(",\"?=")));
    EXPECT_EQ(settledCards(parseSpreadsheet(csv)), cards);
}

}  // namespace
}  // namespace vimanam
