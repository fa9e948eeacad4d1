#include "classroom/shell_class.h"

#include <gmock/gmock.h>

#include "classroom/class_file.h"
#include "core/text_file.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

TEST(ShellClass, FlagsTotals) {
    EXPECT_EQ(checkTotal({"", {{}, {}, {}}}, 10), TotalCheck::Blank);
    EXPECT_EQ(checkTotal({"", {4, {}, 1}}, 10), TotalCheck::Unfinished);
    EXPECT_EQ(checkTotal({"", {4, {}, 6}}, 10), TotalCheck::Right);
    EXPECT_EQ(checkTotal({"", {4, 0, 1}}, 10), TotalCheck::TooFew);
    EXPECT_EQ(checkTotal({"", {44, {}, 1}}, 10), TotalCheck::TooMany);
    const std::vector<Group> groups{{"", {4, 6}}, {"", {5, 6}}, {"", {0, 0}}, {"", {9, 1}}};
    EXPECT_EQ(usualThrows(groups), 10);
    EXPECT_EQ(usualThrows(std::span(groups).first(2)), std::nullopt);
}

TEST(ShellClass, MergingTwiceCountsNoNamedGroupTwice) {
    ShellClass lesson;
    lesson.addGroup();
    lesson.addGroup("ravi");
    const std::vector<Group> sheet{{"Ravi", {1, 2, 3}}, {"Mei", {4, {}, 6}}, {"Mei", {1, 1, 1}}};
    lesson.merge(sheet);
    lesson.merge(sheet);
    EXPECT_EQ(lesson.shells, 2);
    EXPECT_EQ(lesson.predictions.size(), 3U);
    EXPECT_THAT(lesson.groups, testing::ElementsAre(sheet[1], sheet[0], sheet[2]));
    EXPECT_THAT(lesson.pooled(), testing::ElementsAre(6, 3, 10));

    const ShellClass before = lesson;
    EXPECT_THROW(lesson.merge(std::vector<Group>{{"Tom", {1, 2, 3, 4}}}), InputError);
    EXPECT_THROW(lesson.merge(std::vector<Group>(mostGroups, {"", {1, 2, 3}})), InputError);
    EXPECT_EQ(lesson, before);
}

TEST(ShellClass, ItsOwnGroupsComeBackWithoutAddingTheNamelessAgain) {
    ShellClass lesson{
        .shells = 2,
        .groups = {{"", {1, 2, 3}}, {"Mei", {4, 5, 6}}, {"", {1, 2, 3}}, {"", {2, 2, 2}}}};
    std::vector<Group> sheet = lesson.groups;
    EXPECT_EQ(lesson.merge(sheet), 4);
    EXPECT_EQ(lesson.groups, sheet);
    sheet.back().counts = {2, 3, 1};
    EXPECT_EQ(lesson.merge(sheet), 4);
    EXPECT_EQ(lesson.groups, sheet);
    EXPECT_EQ(lesson.merge(std::vector<Group>{{"", {0, 5, 1}}}), 0);
    EXPECT_EQ(lesson.groups.size(), 5U);
}

TEST(ClassFile, VersionOneReadsAndIsWrittenBack) {
    const auto path = support::testFile("classroom/fixtures/version-1.vimanam-class");
    const ShellClass lesson = readClass(path);
    EXPECT_EQ(lesson.name, "Class 7B, ಮೈಸೂರು");
    EXPECT_THAT(lesson.predictions, testing::ElementsAre(0, 1, 2, 9, 3, 0, 5));
    EXPECT_EQ(lesson.groups.at(1), (Group{"The \"Lucky\" #2: us", {0, 4, 6, {}, {}, {}, {}}}));
    EXPECT_THAT(lesson.pooled(), testing::ElementsAre(1, 6, 13, 9, 8, 3, 0));
    EXPECT_EQ(lines(classText(lesson)), lines(readTextFile(path, 1)));
}

TEST(ClassFile, VersionTwoReadsAndIsWrittenBack) {
    const auto path = support::testFile("classroom/fixtures/version-2.vimanam-class");
    const ShellClass lesson = readClass(path);
    EXPECT_THAT(lesson.everyone(), testing::ElementsAre("Asha", "ಮೀನಾ", "Ravi"));
    EXPECT_EQ(lesson.teams.at(1), (Team{"Tigers", {"Asha", "Ravi"}}));
    EXPECT_EQ(lesson.sheets(), 22);
    EXPECT_EQ(lesson.lessonPlaces.at("shells"), 4);
    EXPECT_EQ(lines(classText(lesson)), lines(readTextFile(path, 1)));
}

TEST(ClassFile, TakesAnEditorsChanges) {
    const ShellClass lesson =
        parseClass("\r\nVimanam Class 1\r\nShells :\t1\r\ngroup: 3  - “A b” \r\n");
    EXPECT_THAT(lesson.groups, testing::ElementsAre(Group{"A b", {3, {}}}));
}

TEST(ClassFile, NamesTheLineAndTheCause) {
    const std::string top = "vimanam class 1\nshells: 2\n";
    for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
             {"", "line 1: The file is empty"},
             {"vimanam record 1", "line 1: This is not a saved class"},
             {"vimanam class 3", "line 1: This class was saved by a newer"},
             {"vimanam class 1\ngroup: 1 2", "line 2: The heading \"shells:\" must come"},
             {top + "shells: 3", "line 3: The heading \"shells\" is here twice"},
             {top + "group: 1 2", "line 3: This line needs 3 counts, but it has 2"},
             {top + "group: 1 2 -3", "line 3: \"-3\" will not do"},
             {top + "group: 1 2 3 \"Ra", "line 3: The name needs a closing"},
             {top + "name: \"6\" B", "line 3: Put the name in quotation marks"},
             {top + "colour: red", "line 3: \"colour\" is not a heading"}}) {
        EXPECT_THAT(support::complaintOf([&text] { return parseClass(text); }),
                    testing::StartsWith(start));
    }
}

}  // namespace
}  // namespace vimanam
