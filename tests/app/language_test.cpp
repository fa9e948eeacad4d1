#include "app/wording/language.h"

#include <gtest/gtest.h>

#include "support/qt_printing.h"

namespace vimanam {
namespace {

TEST(Languages, OnlyTheSystemsFirstChoiceCountsAndAChosenOneBeatsIt) {
    EXPECT_EQ(languageFor({}, {"ta-IN", "en"}), "ta");
    EXPECT_EQ(languageFor({}, {"en-GB", "hi"}), "en");
    EXPECT_EQ(languageFor({}, {"C"}), "en");
    EXPECT_EQ(languageFor("gu", {"ta-IN"}), "gu");
    EXPECT_EQ(languageFor("klingon", {"te_IN"}), "te");
}

TEST(Languages, DigitsAreWesternOnEverySystem) {
    for (const char* const system : {"mr_IN", "ar_EG", "bn_IN", "ne_NP", "en_US"}) {
        for (const Language& language : languages) {
            const QString code = QString::fromStdString(std::string(language.code));
            EXPECT_EQ(localeFor(code, QLocale(system)).toString(1234.5), "1,234.5") << system;
        }
    }
}

}  // namespace
}  // namespace vimanam
