#include "core/text.h"

#include <gmock/gmock.h>

#include "core/notation.h"
#include "core/text_file.h"
#include "support/playing.h"

namespace vimanam {
namespace {

TEST(Text, EveryUnicodeSpaceBecomesPlain) {
    EXPECT_EQ(withPlainSpaces("\t\u00A0\u2000\u2005\u2008\u205F\u3000a\u200Bb"), "       ab");
}

TEST(Text, BytesThatAreNotUtf8AreWindows1252) {
    EXPECT_EQ(decodeText("\x93Zo\xEB\x94"), "“Zoë”");
    EXPECT_EQ(decodeText("\xC0\xAF"), "À¯");
    EXPECT_EQ(decodeText("\xED\xA0\xBD"), "í\u00A0½");
    EXPECT_EQ(decodeText("\uFFFD"), "\uFFFD");
}

TEST(Text, Utf16KeepsPairsAndReplacesHalves) {
    EXPECT_EQ(decodeText("\xFE\xFF\xD8\x3D\xDC\x1A"), "🐚");
    EXPECT_EQ(decodeText("\xFE\xFF\xD8\x3D"), "\uFFFD");
    EXPECT_EQ(decodeText(std::string_view("\xFE\xFF\xD8\x3D\0,\xDC\x1A", 8)), "\uFFFD,\uFFFD");
}

TEST(Text, AMessageKeepsItsArgumentsShortAndOnOneLine) {
    EXPECT_EQ(translate("", "%2 %1").arg("%2\n").arg(7).english(), "7 %2 ");
    EXPECT_EQ(translate("", "%1").arg(std::string(999, 'x')).english(),
              std::string(240, 'x') + "...");
}

TEST(Text, APositionIsReadInAnyOrderCaseAndSpacing) {
    const auto rules = support::ruleSetOf("quick").build();
    EXPECT_EQ(positionText(*rules, parsePosition(*rules, " OFF, 3 ,Home + /\u00A04,0,home\t2 ")),
              "home,3,off+/home,0,4 2");
}

}  // namespace
}  // namespace vimanam
