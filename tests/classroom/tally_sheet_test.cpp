#include "classroom/tally_sheet.h"

#include <gmock/gmock.h>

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

TallySheet talliesLike(const std::string& pattern) {
    return talliesFrom(parseSpreadsheet(sheetLike(pattern)));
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

TEST(TallySheet, TakesTheShellsFromTheColumns) {
    EXPECT_EQ(talliesLike("A,2,8,11,7,2").shells, 4);
    EXPECT_EQ(talliesLike("A,2,8,11,7,2,30\nB,1,9,10,8,2,30").shells, 4);
    EXPECT_EQ(talliesLike("A,1,5,9,10,4,1").shells, 5);
    EXPECT_EQ(talliesLike("Group,0,1\nA,14,16").shells, 1);
    EXPECT_EQ(talliesLike("Group,1,2,3,4,8\nA,8,11,7,2,3").groups.at(0),
              (Group{"A", {3, 8, 11, 7, 2}}));
    EXPECT_EQ(talliesLike("A,{a}\nB,{a}").groups.size(), 2U);
}

TEST(TallySheet, NamesTheRowAndTheCauseInsteadOfGuessing) {
    for (const auto& [pattern, start] : std::vector<std::pair<std::string, std::string>>{
             {"", "line 1: No tallies were found"},
             {"Group,{h}", "line 1: There are headings, but no"},
             {"Group,{h}\n\nA,1,2,seven,9,8,3,0", "line 3: \"seven\" is not a count"},
             {"Group,{h}\nA,1,2,-7,9,8,3,0", "line 2: \"-7\" is not a count"},
             {"Group,{h}\nA,1,2,1.000,9,8,3,0", "line 2: \"1.000\" is not a count"},
             {"Group,{h}\nA,1,2,100001,9,8,3,0", "line 2: \"100001\" is not a count"},
             {"Group,{h}\nAsha, Ravi,{a}", "line 2: \"Ravi\" is not a count"},
             {"Group,{h}\nA,1,2,7.5E+00,9,8,3,0", "line 2: \"7.5E+00\" is not a count"},
             {"Group,{h}\nA,{a},4", "line 2: The number 4 has no heading"},
             {"Group,1,2,3,4,5,6\nA,2,7,9,8,3,1", "line 1: These headings do not"},
             {"Group,0,1,2,4,5,6\nA,2,7,9,8,3,1", "line 1: These headings do not"},
             {"Group,0 up,1 up,2 up,4 up,5 up\nA,2,7,9,8,3", "line 1: These headings do not"},
             {"Group,{h}\nA,{a}\nB,{b}\nC,{c}\n,1,9,21,27,21,9,3",
              "line 5: These counts look like a total"},
             {"Group,{h}\nA,{a}\nB,{a}\nC,2,4,14,18,16,6,0", "line 4: \"C\" is exactly the sum"},
             {"Group,{h}\nA,{a}\nTeam,0,1,2,3,4\nB,{b}", "line 3: Another table"},
             {"A,{a}\nB,1,2,x,9,8,3,0", "line 2: \"x\" is not a count"},
             {"A,{a}\nB,{b},1\nC,{c}", "line 2: This row does not have as many"},
             {"A,{a}\nB,4,6,10,7,2,1\nC,{c}", "line 2: This row does not have as many"},
             {"A,{a},30\nB,{b},31", "line 2: The last column looks like a total"},
             {"A,,3,7,9,8,3,\nB,,4,6,10,7,3,", "line 1: One column is empty"},
             {"A,1,3,7,9,8,2,\nB,1,4,6,10,7,2,", "line 1: It is not clear"},
             {"Group,Mouths,Count\nA,0,3\nA,1,4", "line 2: It is not clear"},
             {"A,B,C,D,E\n1,0,0,1,0\n8,9,7,8,9\n9,9,9,9,9", "line 2: It is not clear"},
             {"Mouths up,A,B\n0,1,0\n1,2,4\n2,x,6\n3,9,10\n4,8,7",
              "line 4: \"x\" is not a count"}}) {
        EXPECT_THAT(support::complaintOf([&pattern] { return talliesLike(pattern); }),
                    testing::StartsWith(start))
            << pattern;
    }
}

TEST(TallySheet, NotesWhatDoesNotAddUp) {
    std::vector<std::string> notes;
    for (const Message& note : talliesLike("Group,{h},Total\nA,{a},31\nA,1,2\nTotal,{t}").notes) {
        notes.push_back(note.english());
    }
    EXPECT_THAT(notes, testing::ElementsAre(
                           "Row 2 gives a total of 31, but the counts add up to 30.",
                           "Row 3 ends early. Its missing counts were read as 0.",
                           "The total in row 4 is not the sum of the groups. It was left out.",
                           "Row 3 repeats the name \"A\". Both groups were counted."));
    EXPECT_THAT(
        talliesFrom(readSpreadsheet(support::testFile("classroom/fixtures/tallies.csv"))).notes,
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
        ASSERT_EQ(talliesFrom(parseSpreadsheet(csv)).groups, lesson.groups);
        for (const std::string_view line : lines(csv)) {
            ASSERT_NE(line.find_first_of("=+-@"), 0U);
        }
    }
}

}  // namespace
}  // namespace vimanam
