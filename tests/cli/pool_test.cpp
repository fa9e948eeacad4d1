#include <gmock/gmock.h>

#include <sstream>

#include "cli/run.h"
#include "support/files.h"

namespace vimanam::cli {
namespace {

struct Pooled {
    int status = 0;
    std::string out;
    std::string err;
};

Pooled poolOf(std::string_view bytes, std::vector<std::string> words = {}) {
    const support::ScratchFolder folder;
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    words.insert(words.begin(), {"pool", folder.file("class.csv", bytes).string()});
    const int status = run(words, {in, out, err});
    return {status, out.str(), err.str()};
}

TEST(PoolCommand, PrintsTheCountsAndEndsWithTheEstimate) {
    const Pooled pooled = poolOf("Group,0,1,2\nA,5,10,10\nB,5,10,10\nTotal,10,20,20\n");
    EXPECT_EQ(pooled.status, 0);
    EXPECT_EQ(pooled.out,
              "groups: 2\nshells: 2\nthrows: 50\n"
              "mouths   count  share   fair\n"
              "     0      10  0.200  0.250\n"
              "     1      20  0.400  0.500\n"
              "     2      20  0.400  0.250\n"
              "mouth up: 0.600 (0.502 to 0.691)\n");
    EXPECT_EQ(pooled.err,
              "pooled: \"A\", \"B\"\n"
              "counts from 0 mouths up: columns B,C,D\n"
              "note: Row 1, \"Group\": It was read as headings, with \"0\" as 0 mouths up.\n"
              "left out: Row 4, \"Total\": It is the sum of other groups, so it is left out as a "
              "total.\n");
}

TEST(PoolCommand, ReadsEveryEncodingAndNamesAnOddTotal) {
    const std::string windows = "Group;0;1\r\nA;4;6\r\nB;5;5\r\nZo\xEB;5;7\r\n";
    std::string wide = "\xFF\xFE";
    for (const char byte : windows) {
        wide.append(1, byte).append(1, '\0');
    }
    for (const std::string& bytes :
         {windows, wide, std::string("\uFEFFGroup\t0\t1\nA\t4\t6\nB\t5\t5\nZoë\t5\t7")}) {
        const Pooled pooled = poolOf(bytes);
        EXPECT_THAT(pooled.out, testing::HasSubstr("throws: 32\n"));
        EXPECT_THAT(pooled.err, testing::EndsWith(
                                    "note: Group \"Zoë\" has a total of 12, but most have 10.\n"));
    }
}

TEST(PoolCommand, AMistakePrintsOneLineAndNoResult) {
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"Group,0,1,2\nA,5,ten,10", R"(class.csv: Row 2, "A": "ten" is not a count)"},
             {"Group,0,1,2\nA,0,0,0", "no throws to pool"},
             {std::string((1U << 20U) + 1, '1'), "The limit is 1 MB"}}) {
        const Pooled pooled = poolOf(bytes);
        EXPECT_EQ(pooled.status, 2);
        EXPECT_EQ(pooled.out, "");
        EXPECT_THAT(pooled.err, testing::HasSubstr(cause));
        EXPECT_EQ(pooled.err.find('\n'), pooled.err.size() - 1);
    }
}

TEST(PoolCommand, NamesTheFlagThatSettlesADoubt) {
    struct Case {
        std::string sheet;
        std::vector<std::string> flags;
        std::string result;
    };
    const std::string asha = "Group,0,1,2,3,4\nAsha,1,9,12,5,3\n";
    for (const auto& [sheet, flags, result] : std::vector<Case>{
             {asha + "Neem,,||,,,", {"--leave-out", "3"}, "throws: 30"},
             {asha + "Ideal,1,4,6,4,1", {"--keep", "3"}, "throws: 46"},
             {"Group,0 down,1 down,2 down\nA,1,2,7", {"--counts", "D,C,B"}, "     0       7"},
             {"Group,1,2,3,4\nA,8,11,7,2", {"--counts", "none,B,C,D,E"}, "     1       8"},
             {"2\n3\n1\n2\n5\n2\n1\n3\n2\n2\n3\n1", {"--shells", "6"}, "shells: 6\nthrows: 12"}}) {
        const Pooled refused = poolOf(sheet);
        EXPECT_EQ(refused.status, 2) << sheet;
        EXPECT_THAT(refused.err, testing::HasSubstr(flags[0] + ' ' + flags[1]));
        EXPECT_THAT(poolOf(sheet, flags).out, testing::HasSubstr(result));
    }
}

TEST(PoolCommand, TheFlagsCanMarkAnySheet) {
    const std::string list = "Group,Up,Times\nA,0,4\nA,2,5\nB,1,6";
    EXPECT_THAT(
        poolOf(list, {"--names", "a", "--throws", "b", "--times", "c", "--shells", "2"}).out,
        testing::StartsWith("groups: 2\nshells: 2\nthrows: 15"));
    EXPECT_THAT(poolOf(list, {"--counts", "4-2", "--leave-out", "B"}).out,
                testing::HasSubstr("     0       6"));
    for (const auto& [flags, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"--keep", "9"}, "--keep names \"9\""},
             {{"--counts", "B-3"}, "from a row to a column"},
             {{"--counts", "B"}, "--counts needs"},
             {{"--counts", "B-C", "--keep", "A"}, "does not fit"},
             {{"--keep", "2", "--leave-out", "2"}, "twice"}}) {
        EXPECT_THAT(poolOf(list, flags).err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace vimanam::cli
