#include "classroom/tally_sheet.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

/// The pattern with each of a, b, c and t in braces replaced by counts; t is the others' sum.
std::string sheetLike(std::string pattern) {
    for (const auto& [mark, counts] : {std::pair{"{a}", "1,2,7,9,8,3,0"},
                                       {"{b}", "0,4,6,10,7,2,1"},
                                       {"{c}", "0,3,8,8,6,4,1"},
                                       {"{t}", "1,9,21,27,21,9,2"},
                                       {"{h}", "0,1,2,3,4,5,6"}}) {
        for (std::size_t at = pattern.find(mark); at != std::string::npos;
             at = pattern.find(mark)) {
            pattern.replace(at, 3, counts);
        }
    }
    return pattern;
}

/// Throws the first doubt, as its line's name and its text.
TallySheet settledTallies(const Spreadsheet& sheet, const Choices& choices = {}) {
    const Marks marks = proposeTallies(sheet, choices);
    if (const Remark* const doubt = marks.firstDoubt()) {
        throw InputError(translate("", "%1: %2")
                             .arg(doubt->line ? lineName(sheet, *doubt->line) : "")
                             .arg(doubt->text.english()));
    }
    return talliesFrom(sheet, marks);
}

TallySheet talliesLike(const std::string& pattern) {
    return settledTallies(parseSpreadsheet(sheetLike(pattern)));
}

Tally pooledOf(const TallySheet& sheet) {
    return ShellClass{.shells = sheet.shells, .groups = sheet.groups}.pooled();
}

TEST(TallySheet, ReadsWhatTeachersMake) {
    const std::string worded =
        "0 mouths up,1 mouth up,2 mouths up,3 mouths up,4 mouths up,5 mouths up,6 mouths up";
    const std::string sideways = "0,1,0,0\n1,2,4,3\n2,7,6,8\n3,9,10,8\n4,8,7,6\n5,3,2,4\n6,0,1,1\n";
    for (const std::string& pattern : std::vector<std::string>{
             "Group,{h}\nA,{a}\nB,{b}\nC,{c}",
             "Lab, 7B, 25/12/26\nShells,6\n,Up\n,{h}\n\nA,{a}\n,,\nB,{b}\nC,{c}\nRao, Monday",
             "Class 7," + worded + ",Total (30)\nGroup 1,{a},30\nGroup 2,{b},30\nGroup 3,{c},30",
             "Team,None,One,Two,Three,Four,Five,Six\nA,{a}\nB,{b}\nC,{c}",
             "name,up_0,up_1,up_2,up_3,up_4,up_5,up_6\n1,{a}\n2,{b}\n3,{c}",
             "{h}\n{a}\n{b}\n{c}",
             "Group,{h}\n,-,-,-,-,-,-,-\nA,{a}\nB,{b}\nC,{c}",
             "{h}\nA,{a}\nB,{b}\nC,{c}",
             "{h},Group\n{a},A\n{b},B\n{c},C",
             ",No.,Pair,{h},Sum,Notes\n,1,A,{a},30,good\n,2,B,{b},30,\n,3,C,{c},30,7\n,Sum,,{t},90",
             "Group,1,2,3,4,5,6,12\nA,2,7,9,8,3,0,1\nB,4,6,10,7,2,1,0\nC,3,8,8,6,4,1,0",
             "Group,6,5,4,3,2,1,0\nA,0,3,8,9,7,2,1\nB,1,2,7,10,6,4,0\nC,1,4,6,8,8,3,0",
             "Group,{h}\nA,1,2,7,9,8,3,\nB,-,4.0,'6,೧೦,7,2,1\nC,,3,8,8,6,4,1\nD",
             "Group,{h}\nSquares moved,12,1,2,3,4,5,6\nA,{a}\nB,{b}\nC,{c}",
             "Group,{h}\nA,{a}\nB,{b}\nGroup,{h}\nC,{c}\nAverage,0.3,3,7,9,7,3,0.7",
             "Group,{h}\nCLASS TOTAL:,{t}\nA,{a}\nB,{b}\nC,{c}",
             "Group,{h}\nA,{a},30\nB,{b},30\nC,{c},30\n,{t},90",
             "Group,{h}\nA,{a}\nB,{b}\nC,{c}\nಒಟ್ಟು,{t}",
             "Group,{h}\nTotal Eclipse,{a}\nB,{b}\nC,{c}\nTotal 7B,{t}",
             "u6,u0,u1,u2,u3,u4,u5\n0,1,2,7,9,8,3\n1,0,4,6,1.00E+01,7,2\n1,0,3,8,8,6,4",
             "Group,{h}\nThe Squares,{a}\nMean Machines,{b}\nChance,{c}",
             "Group,{h}\nA,{a}\nB,{b}\nGirls,1,6,13,19,15,5,1\nC,{c}\nಒಟ್ಟು,{t}",
             "Group,{h}\nಮನೆ,12,1,2,3,4,5,6\nA,{a}\nB,{b}\nC,{c}\nಶೇಕಡಾ,1,10,23,30,23,10,2",
             "Group,{h}\nA,{a}\nB,{b}\nC,{c}\nनिरीक्षित,0.47,2.81,7.03,9.38,7.03,2.81,0.47",
             "Group,None,1,2,3,4,5,All\nA,{a}\nB,{b}\nC,{c}",
             "समूह,शून्य,एक,दो,तीन,चार,पाँच,छह\nA,{a}\nB,{b}\nC,{c}",
             "দল,০,১,২,৩,৪,৫,৬\nA,{a}\nB,{b}\nC,{c}",
             "Write down your counts\nGroup,{h}\nA,{a}\nB,{b}\nC,{c}",
             "A,12,{a}\nB,7,{b}\nC,31,{c}",
             "A,12,{a},30\nB,7,{b},30\nC,31,{c},30",
             "A,{a},30\nB,{b},31\nC,{c},30",
             "A,{a}\nB,{b}\nC,{c}",
             "Our throws\nGroup 1,{a},,\nGroup 2,{b},,\nGroup 3,{c},,\nTotal,{t},,",
             "A,{a},30\nB,{b},30\nC,{c},30\n,{t},90",
             "A,30,{a}\nB,30,{b}\nC,30,{c}",
             "1,{a}\n2,{b}\n3,{c}",
             "1,{a},30\n2,{b},30\n3,{c},30\nTotal,{t},90",
             "1,A,{a}\n2,B,{b}\n3,C,{c}",
             "1,{a}\nTigers,{b}\n3,{c}",
             "{a}\n{b}\n{c}",
             "{a},30\n{b},30\n{c},30\n{t},90",
             "Mouths up,A,B,C\n" + sideways,
             "Class 7\nMouths up,1,2,3\n" + sideways + "Total,30,30,30",
             ",Group 1,Group 2,Group 3\n" + sideways + ",30,30,30",
             sideways}) {
        SCOPED_TRACE(pattern);
        std::vector<Tally> read;
        EXPECT_EQ(support::complaintOf([&] {
                      for (const Group& group : talliesLike(pattern).groups) {
                          read.push_back(group.tally());
                      }
                  }),
                  "accepted");
        EXPECT_EQ(read, (std::vector<Tally>{
                            {1, 2, 7, 9, 8, 3, 0}, {0, 4, 6, 10, 7, 2, 1}, {0, 3, 8, 8, 6, 4, 1}}));
    }
}

TEST(TallySheet, AsksAboutShortListsOfThrowsAndAboutForecasts) {
    for (const auto& [pattern, question] :
         {std::pair{"Asha,3,4,2,3,1,5,3\nRavi,2,3,3,5,4,2,2", "B: No headings say"},
          {"Asha,3,4,2,3,1\nRavi,2,3,3,5,4", ": No headings say"},
          {"Group,{h}\nA,{a}\nB,{b}\nC,{c}\nಊಹೆ,1,3,6,10,6,3,1", "5: It may be a group"},
          {"Group,{h}\nA,{a}\nB,{b}\nOur guess,1,2,5,14,5,2,1", "4: It may be a group"},
          {"ತಂಡ,{h}\nಹುಲಿ,{a}\nನವಿಲು,{b}\nಆನೆ,{c}\nನಿರೀಕ್ಷಿತ,2,8,20,29,22,7,1",
           "5: It may be a group"}}) {
        EXPECT_THAT(support::complaintOf([text = pattern] { std::ignore = talliesLike(text); }),
                    testing::HasSubstr(question))
            << pattern;
    }
}

TEST(TallySheet, TakesTheShellsFromTheColumns) {
    EXPECT_EQ(talliesLike("A,2,8,11,7,2").shells, 4);
    EXPECT_EQ(talliesLike("A,2,8,11,7,2,30\nB,1,9,10,8,2,30").shells, 4);
    EXPECT_EQ(talliesLike("A,1,5,9,10,4,1").shells, 5);
    EXPECT_EQ(talliesLike("Group,0,1\nA,14,16").shells, 1);
    EXPECT_EQ(talliesLike("Group,1,2,3,4,8\nA,8,11,7,2,3").groups.at(0),
              (Group{"A", {3, 8, 11, 7, 2}}));
    EXPECT_EQ(talliesLike("A,{a}\nB,{a}").groups.size(), 2U);
}

TEST(TallySheet, AsksAboutTheLineInsteadOfGuessing) {
    const std::string three = "Group,{h}\nAsha,{a}\nRavi,{b}\nMei,{c}\n";
    for (const auto& [pattern, start] : std::vector<std::pair<std::string, std::string>>{
             {"", "No tallies were found"},
             {"Group,{h}", "No group's counts"},
             {"Group,{h}\n\nA,1,2,seven,9,8,3,0", "3: \"seven\" is not a count"},
             {"Group,{h}\nA,1,2,-7,9,8,3,0", "2: \"-7\" is not a count"},
             {"Group,{h}\nA,1,2,1.000,9,8,3,0", "2: \"1.000\" is not a count"},
             {"Group,{h}\nA,1,2,100001,9,8,3,0", "2: \"100001\" is not a count"},
             {"Group,{h}\nAsha, Ravi,{a}", "2: \"Ravi\" is not a count"},
             {"Group,{h}\nA,1,2,7.5E+00,9,8,3,0", "2: \"7.5E+00\" is not a count"},
             {"Group,{h}\nA,{a},4", "I: It has no heading"},
             {"Group,1,2,3,4,5,6\nA,2,7,9,8,3,1", "1: These headings do not"},
             {"Group,0,1,2,4,5,6\nA,2,7,9,8,3,1", "1: These headings do not"},
             {"Group,0 up,1 up,2 up,4 up,5 up\nA,2,7,9,8,3", "1: These headings do not"},
             {"Group,0,1,2,3,4+\nA,2,7,9,8,3", "1: \"4+\" is not one number"},
             {"Mouths down,{h}\nA,{a}", "1: \"Mouths down\" suggests"},
             {"ಗುಂಪು,0,1,2,3,4,5,ಎಲ್ಲಾ\nA,{a}", "H: It may count the throws with all"},
             {three + ",1,9,21,27,21,9,3", "5: It may be a group, or"},
             {three + "ಒಟ್ಟು,1,9,21,27,21,9,3", "5: It may be a group, or"},
             {three + "Throws,30", "5: It may be a group, or"},
             {three + "Date,12,1,2026", "5: It may be a group, or"},
             {three + "Section B,{h}", "5: It may be the headings again"},
             {three + "Highest,1,4,8,10,8,4,1", "5: It may be a group, or"},
             {three + "ನಿರೀಕ್ಷಿತ,0,3,7,9,7,3,0", "5: It is just the average"},
             {three + "Everyone,1,1,5,11,9,3,0", "5: It is named like a total"},
             {three + "Neem,,,||||,,,,", "5: \"||||\" is not a count"},
             {"Group,{h}\nA,{a}\nB,{a}\nC,2,4,14,18,16,6,0", "4: It is exactly the sum"},
             {"Group,{h}\nA,{a}\nTeam,0,1,2,3,4\nB,{b}", "3: Another table"},
             {"A,{a}\nB,1,2,x,9,8,3,0", "2: \"x\" is not a count"},
             {"A,{a}\nB,{b},1\nC,{c}", "2: It does not have as many"},
             {"A,{a}\nB,4,6,10,7,2,1\nC,{c}", "2: It does not have as many"},
             {"A,,3,7,9,8,3,\nB,,4,6,10,7,3,", "B: It holds no counts"},
             {"A,1,3,7,9,8,2,\nB,1,4,6,10,7,2,", "H: It holds no counts"},
             {"A,n/a,2,7,9,8,3,0\nB,{b}\nC,{c}", "1: \"n/a\" is not a count"},
             {"x,f,fx\n0,2,0\n1,5,5\n2,8,16\n3,4,14\n4,1,4", "C: It may be a group, or"},
             {"Asha,12,{a}", "B: No headings say"},
             {"A,B,C,D,E\n1,0,0,1,0\n8,9,7,8,9\n9,9,9,9,9", ": The table seems to have a column"},
             {"3,2,4,3,1\n2,3,3,5,4\n4,2,3,3,2\n3,4,1,2,3\n5,3,2,4,3\n2,4,3,3,4",
              "A: No headings say"},
             {"2\n3\n1\n2\n5\n2\n1\n3\n2\n2\n3\n1", ": These are single throws"},
             {"Mouths up,A,B\n0,1,0\n1,2,4\n2,x,6\n3,9,10\n4,8,7", "B: \"x\" is not a count"}}) {
        EXPECT_THAT(support::complaintOf([&pattern] { return talliesLike(pattern); }),
                    testing::StartsWith(start))
            << pattern;
    }
}

TEST(TallySheet, ProposesTheRightCountsForAwkwardSheets) {
    const Tally five{2, 12, 35, 47, 36, 15, 3};
    const Tally one{2, 9, 24, 31, 22, 10, 2};
    struct Case {
        std::string name;
        Tally pooled;
        bool isAsked = false;
    };
    for (const auto& [name, pooled, isAsked] :
         std::vector<Case>{{"group-called-squares", five},
                           {"all-up", {2, 3, 12, 20, 17, 6, 0}},
                           {"our-printed-sheet", {1, 2, 7, 9, 8, 3, 0}},
                           {"online-form", five},
                           {"expected-row", five},
                           {"roll-number", five},
                           {"row-for-each-throw", five},
                           {"frequency-times-x", one},
                           {"index-column", one},
                           {"row-numbers", one},
                           {"mouths-down", five, true},
                           {"hindi-headings", five, true},
                           {"marks-in-one-row", five, true}}) {
        SCOPED_TRACE(name);
        const Spreadsheet sheet =
            readSpreadsheet(support::testFile("classroom/fixtures/tallies/" + name + ".csv"));
        const Marks marks = proposeTallies(sheet);
        EXPECT_EQ(pooledOf(talliesFrom(sheet, marks)), pooled);
        EXPECT_EQ(marks.firstDoubt() != nullptr, isAsked);
    }
}

TEST(TallySheet, LeavesOutWhatAFrequencyTableWorksOut) {
    EXPECT_EQ(pooledOf(talliesLike("No.,x,f,fx,fxx,cf,deg\n1,0,2,0,0,2,36\n2,1,5,5,5,7,90\n3,2,8,"
                                   "16,32,15,144\n4,3,4,12,36,19,72\n5,4,1,4,16,20,18")),
              (Tally{2, 5, 8, 4, 1}));
}

TEST(TallySheet, KeepsGroupsWhoseCountsMakeAPattern) {
    for (const char* const rows :
         {"Asha,1,2,3,4,5,6,7\nRavi,7,6,5,4,3,2,1", "Asha,0,0,0,30,0,0,0\nRavi,0,0,0,10,0,0,0",
          "Asha,{a}\nRavi,0,1,2,3,2,1,0", "Asha,{a}\nRavi,0,4,6"}) {
        EXPECT_EQ(talliesLike(std::string("Group,{h}\n") + rows).groups.size(), 2U) << rows;
    }
}

TEST(TallySheet, KeepsToWhatThePersonChose) {
    const Spreadsheet sheet = parseSpreadsheet(sheetLike("Group,{h}\nA,{a}\nB,{b}\nAverage,{c}"));
    const Choices choices{Axis::Rows,
                          {{{Axis::Rows, 1}, {Use::LeftOut}}, {{Axis::Rows, 3}, {Use::Record}}}};
    EXPECT_THAT(settledTallies(sheet, choices).groups,
                testing::ElementsAre(testing::Field(&Group::name, "B"),
                                     testing::Field(&Group::name, "Average")));
    const Choices twice{Axis::Rows, {{{Axis::Columns, 1}, {Use::Count, 3}}}};
    EXPECT_THAT(support::complaintOf([&] { return settledTallies(sheet, twice); }),
                testing::StartsWith("Two counts are marked as 3 up"));
}

TEST(TallySheet, NotesWhatDoesNotAddUp) {
    const std::string longName(longestGroupName + 1, 'n');
    const TallySheet sheet =
        talliesLike("Group,{h},Total\nA,{a},31\nA,1,2\n" + longName + ",{b},30");
    std::vector<std::string> notes;
    notes.reserve(sheet.notes.size());
    for (const Remark& note : sheet.notes) {
        notes.push_back(std::to_string(note.line->index + 1) + ' ' + note.text.english());
    }
    EXPECT_THAT(notes,
                testing::ElementsAre("2 It gives a total of 31, but its counts add up to 30.",
                                     "3 An earlier group has the same name. Both were counted.",
                                     "3 It ends early. Its missing counts were read as 0.",
                                     "4 Its name was cut to 100 letters, which is the most."));
    EXPECT_EQ(sheet.groups.back().name, longName.substr(1));
    EXPECT_THAT(
        settledTallies(readSpreadsheet(support::testFile("classroom/fixtures/tallies.csv"))).notes,
        testing::IsEmpty());
}

TEST(TallySheet, TakesBackItsOwnExport) {
    const std::vector<std::string> names{"",       "=1+1",      "'=x",   "-",   "Total",
                                         "'Total", "Sum of us", "Group", "7",   "a,\"b\";c",
                                         "'Tis",   "@home",     "Mean",  "ಹುಲಿ", "All"};
    Random random(2);
    for (int trial = 0; trial < 400; ++trial) {
        ShellClass lesson{.shells = 1 + random.below(mostShells)};
        for (int groups = 1 + random.below(5); groups > 0; --groups) {
            const int most = 1 + random.below(4);
            for (std::optional<int>& count :
                 lesson.addGroup(names[random.below(static_cast<int>(names.size()))]).counts) {
                const int drawn = random.below(most);
                count = drawn == 0 ? std::nullopt : std::optional(drawn - 1);
            }
        }
        const std::string csv = talliesCsv(lesson);
        SCOPED_TRACE(csv);
        ASSERT_EQ(settledTallies(parseSpreadsheet(csv)).groups, lesson.groups);
        for (const std::string_view line : lines(csv)) {
            ASSERT_NE(line.find_first_of("=+-@"), 0U);
        }
    }
}

}  // namespace
}  // namespace vimanam
