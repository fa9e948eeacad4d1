// The first promise: a script that was written against a release keeps working.

#include "support/release.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/transcript.h"

namespace vimanam::cli {
namespace {

struct ReleasedRun {
    std::string arguments;
    std::string in;
    std::string out;
    int status = -1;
};

std::vector<ReleasedRun> runsIn(const std::filesystem::path& file) {
    const std::string text = support::bytesOf(file);
    std::vector<ReleasedRun> runs;
    for (const std::string_view line : lines(text)) {
        const std::string rest(line.substr(std::min<std::size_t>(line.size(), 2)));
        if (line.starts_with('$')) {
            runs.push_back({.arguments = rest});
        } else if (line.starts_with('<')) {
            runs.back().in += rest + '\n';
        } else if (line.starts_with('>')) {
            runs.back().out += rest + '\n';
        } else if (line.starts_with('=')) {
            runs.back().status = wholeNumber(rest).value();
        }
    }
    return runs;
}

/// The words, with {fixtures} and {scratch} turned into folders.
std::vector<std::string> withFolders(std::string_view arguments,
                                     const std::filesystem::path& scratch) {
    std::vector<std::string> result;
    for (const std::string_view word : words(arguments)) {
        const std::filesystem::path folder =
            word.starts_with("{scratch}") ? scratch : support::testFile("fixtures");
        result.push_back(word.starts_with('{') ? (folder / word.substr(word.find('/') + 1)).string()
                                               : std::string(word));
    }
    return result;
}

/// The kinds of line, with # for each word that is a figure, a move or a position.
std::set<std::string> formsOf(std::string_view output) {
    std::set<std::string> forms;
    for (const std::string_view line : lines(output)) {
        std::string form(line.substr(0, line.find_first_not_of(' ')));
        for (const std::string_view word : words(line)) {
            form += word.find_first_of("0123456789") == std::string_view::npos ? word : "#";
            form += ' ';
        }
        forms.insert(form);
    }
    return forms;
}

TEST(ReleasedCommands, PrintTheSameAndEndWithTheSameStatus) {
    const support::ScratchFolder scratch;
    const std::vector<ReleasedRun> runs = runsIn(support::releaseFile("vimanam-cli.txt"));
    const std::vector<ReleasedRun> wiser = runsIn(support::testFile("fixtures/computer-runs.txt"));
    ASSERT_GT(runs.size(), 50U);
    for (const ReleasedRun& then : runs) {
        SCOPED_TRACE(then.arguments);
        const Transcript now = transcriptOf(withFolders(then.arguments, scratch.path()), then.in);
        const auto today = std::find_if(wiser.begin(), wiser.end(), [&](const ReleasedRun& run) {
            return run.arguments == then.arguments && run.in == then.in;
        });
        EXPECT_EQ(now.out, today == wiser.end() ? then.out : today->out);
        EXPECT_EQ(formsOf(now.out), formsOf(then.out));
        EXPECT_EQ(now.status, then.status);
        if (then.status != 0) {
            expectOneErrorLine(now, "");
        }
    }
}

TEST(ReleasedCommands, AreAllStillInTheHelpWithTheirFlags) {
    for (const std::string name :
         {"vimanam-cli", "moves", "odds", "pool", "replay", "hint", "review", "simulate"}) {
        const Transcript now =
            name == "vimanam-cli" ? transcriptOf({"--help"}) : transcriptOf({name, "--help"});
        const std::string then = support::bytesOf(support::releaseFile("help/" + name + ".txt"));
        EXPECT_EQ(now.status, 0);
        EXPECT_THAT(support::entriesOfHelp(then), testing::Contains("--help"));
        EXPECT_THAT(support::entriesOfHelp(now.out),
                    testing::IsSupersetOf(support::entriesOfHelp(then)))
            << name;
    }
}

TEST(ReleasedCommands, GiveTheVersionAfterTheProgramsName) {
    const Transcript now = transcriptOf({"--version"});
    EXPECT_EQ(now.status, 0);
    ASSERT_THAT(words(now.out), testing::ElementsAre("vimanam-cli", testing::_));
    EXPECT_THAT(split(words(now.out).back(), '.'), testing::SizeIs(3));
}

}  // namespace
}  // namespace vimanam::cli
