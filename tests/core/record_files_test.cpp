// Records as people really have them: saved by other editors, edited by hand, or damaged.

#include <gmock/gmock.h>

#include "core/record.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

constexpr std::string_view tidyRecord =
    "vimanam record 1\n"
    "rules: quick\n"
    "house rules: board=3 coins=2 dice=cowries mouth=50 sharing=any finish=any gate=corner\n"
    "seat 1: human gold real \"மீனா\"\n"
    "seat 2: expert indigo\n"
    "seed: 7\n"
    "started: 2026-01-15T09:30:00Z\n"
    "\n"
    "1 real 5 home-0\n"
    "1 real 4 0-4\n"
    "2 3 pass\n";

std::string recordWith(std::string_view old, std::string_view replacement) {
    std::string text(tidyRecord);
    EXPECT_THAT(text, testing::HasSubstr(std::string(old)));
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + replacement.size())) {
        text.replace(at, old.size(), replacement);
    }
    return text;
}

std::string inUtf16(std::string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit :
         std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes += {bigEndian ? high : low, bigEndian ? low : high};
    }
    return bytes;
}

/// The record that the file holds, written afresh, or the complaint about it.
std::string reading(const std::filesystem::path& path) {
    try {
        return recordText(readRecord(catalogue(), path));
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string readingOfBytes(std::string_view bytes) {
    return reading(support::ScratchFolder().file("game.vimanam", bytes));
}

void expectSameGame(std::string_view bytes) {
    EXPECT_EQ(readingOfBytes(bytes), tidyRecord);
}

void expectComplaint(std::string_view bytes, const std::string& beginning) {
    EXPECT_THAT(readingOfBytes(bytes), testing::StartsWith(beginning));
}

TEST(MessyRecord, ByteOrderMark) {
    expectSameGame(recordWith("vimanam", "\uFEFFvimanam"));
}

TEST(MessyRecord, Utf16) {
    for (const bool bigEndian : {false, true}) {
        expectSameGame(inUtf16(tidyRecord, bigEndian));
        expectSameGame(inUtf16(recordWith("vimanam", "\uFEFFvimanam"), bigEndian));
    }
}

TEST(MessyRecord, OtherLineEnds) {
    expectSameGame(recordWith("\n", "\r\n"));
    expectSameGame(recordWith("\n", "\r"));
}

TEST(MessyRecord, BlankLinesAndComments) {
    expectSameGame('\n' + recordWith("\n", "\n\n \t\n # a note: 1\n"));
}

TEST(MessyRecord, StraySpaces) {
    expectSameGame(recordWith(" ", " \t "));
    expectSameGame(recordWith("\n", "  \n  "));
    expectSameGame(recordWith("=", " = "));
    expectSameGame(recordWith(": ", " :"));
    expectSameGame(recordWith("0-4", "0 - 4"));
}

TEST(MessyRecord, NonBreakingSpaces) {
    expectSameGame(recordWith(" ", "\u00A0"));
}

TEST(MessyRecord, AnyLetterCase) {
    std::string text(tidyRecord);
    for (char& letter : text) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    expectSameGame(text);
    expectSameGame(lowered(tidyRecord));
}

TEST(MessyRecord, NoLastNewline) {
    expectSameGame(recordWith("pass\n", "pass"));
}

TEST(MessyRecord, CurledQuotationMarks) {
    expectSameGame(recordWith("\"மீனா\"", "“மீனா”"));
}

TEST(MessyRecord, AWordAfterTheNameStillCounts) {
    expectSameGame(recordWith("real \"மீனா\"", "\"மீனா\" real"));
}

TEST(MessyRecord, AFolderWithATamilNameAndSpaces) {
    const support::ScratchFolder folder;
    EXPECT_EQ(reading(folder.file(u8"என் விளையாட்டுகள்/a game.vimanam", tidyRecord)), tidyRecord);
}

TEST(BadRecord, AnIllegalMove) {
    expectComplaint(recordWith("0-4", "0-5"),
                    "line 10: \"0-5\" is not a legal move with a throw of 4. Use one of: 0-4.");
}

TEST(BadRecord, TurnsThatCannotBe) {
    expectComplaint(recordWith("2 3", "1 3"), "line 11: It is the turn of seat 2");
    expectComplaint(recordWith("2 3", "2 7"), "line 11: \"7\" is not a throw");
    expectComplaint(recordWith(" 0-4", ""), "line 11: The throw before this one has no move.");
    expectComplaint(recordWith("2 3", "2 resigns\n2 3"), "line 12: The game is already over.");
    expectComplaint(recordWith("2 3 pass", "2"), "line 11: \"2\" is not a turn.");
}

TEST(BadRecord, AForeignFile) {
    expectComplaint("name,score\n", "line 1: This is not a Vimanam game.");
    expectComplaint(std::string(512, '\0'), "line 1: This is not a Vimanam game.");
    expectComplaint("", "line 1: The file is empty");
}

TEST(BadRecord, ZerosAreBlamedOnTheirOwnLine) {
    for (const std::size_t count : {1, 64}) {
        expectComplaint(recordWith("quick", std::string(count, '\0')),
                        "line 2: There are no rules");
    }
}

TEST(BadRecord, ANewerVersion) {
    expectComplaint(recordWith("record 1", "record 3"), "line 1: This game was saved by a newer");
}

TEST(BadRecord, Headings) {
    expectComplaint(recordWith("quick", "ludo"), "line 2: There are no rules called \"ludo\"");
    expectComplaint(recordWith("coins=2", "coins=13"), "line 3: The house rule coins cannot be");
    expectComplaint(recordWith("seed:", "sead:"), "line 6: \"sead\" is not a heading.");
    expectComplaint(recordWith("seed: 7", "seed: -7"), "line 6: \"-7\" is not a seed.");
    expectComplaint(recordWith("seed: 7", ""), "line 9: The heading \"seed:\" is missing");
    expectComplaint(recordWith(": 7", ": 7\nseed: 8"),
                    "line 7: The heading \"seed\" is here twice");
    expectComplaint(recordWith(": 7", ": 7\nposition: 1,4/1,4 1"), "line 7: Seat 1 shares");
}

TEST(BadRecord, Seats) {
    expectComplaint(recordWith("னா\"", "னா"), "line 4: The name needs a closing quotation mark.");
    expectComplaint(recordWith("னா\"", "னா\" Devi"), "line 4: A seat is a player, a colour");
    expectComplaint(recordWith("indigo", "gold"), "line 5: Two seats have the colour gold.");
    expectComplaint(recordWith("seed", "seat 3: human pink\nseed"),
                    "line 6: These rules have only 2");
}

TEST(BadRecord, OverTwoMegabytes) {
    std::string text = std::string(tidyRecord) + '#';
    text.resize(2 << 20, 'x');
    expectSameGame(text);
    expectComplaint(text + 'x', "The file is too large. The limit is 2 MB.");
}

TEST(BadRecord, NoFile) {
    const support::ScratchFolder folder;
    EXPECT_EQ(reading(folder.path()), "This is a folder, not a file.");
    EXPECT_EQ(reading(folder.path() / "lost.vimanam"), "There is no such file.");
}

}  // namespace
}  // namespace vimanam
