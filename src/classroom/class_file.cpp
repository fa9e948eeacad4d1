#include "classroom/class_file.h"

#include <algorithm>
#include <set>
#include <span>

#include "core/capacity.h"
#include "core/error.h"
#include "core/line_format.h"
#include "core/text.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

LineFormat classFormat(int version = classVersion) {
    return {
        .signature = "vimanam class",
        .version = version,
        .foreign = translate("Lab", "This is not a saved class. A class begins with \"%1 %2\"."),
        .newer = translate("Lab",
                           "This class was saved by a newer Vimanam, in version %1 of the "
                           "format. This one reads up to version %2.")};
}

std::string quotedName(std::string_view name) {
    return '"' + singleLine(name) + '"';
}

/// What follows a line's colon: plain words, then perhaps a name.
struct ClassValue {
    std::string plain;
    std::string name;
};

ClassValue classValue(std::string_view text) {
    const auto [outside, name] = splitOffName(text);
    return {tidied(outside), singleLine(name)};
}

int numberBetween(std::string_view text, int lowest, int highest) {
    const std::optional<int> number = wholeNumber(text);
    if (!number || *number < lowest || *number > highest) {
        throw InputError(translate("Lab", "\"%1\" will not do. Use a whole number from %2 to %3.")
                             .arg(text)
                             .arg(lowest)
                             .arg(highest));
    }
    return *number;
}

std::string onlyName(const ClassValue& value) {
    if (!value.plain.empty()) {
        throw InputError(translate("Lab", "Put the name in quotation marks."));
    }
    return value.name;
}

Group storedGroup(const ClassValue& value, int shells) {
    Group group{.name = value.name};
    for (const std::string_view word : words(value.plain)) {
        group.counts.push_back(word == "-" ? std::nullopt
                                           : std::optional(numberBetween(word, 0, largestCount)));
    }
    if (std::ssize(group.counts) != shells + 1) {
        throw InputError(translate("Lab", "This line needs %1 counts, but it has %2.")
                             .arg(shells + 1)
                             .arg(std::ssize(group.counts)));
    }
    return group;
}

/// One of the headings that version 2 added. False if it is none of them.
bool readPeopleLine(const std::string& key, const ClassValue& value, ShellClass& into) {
    if (key == "child") {
        into.children.push_back(onlyName(value));
    } else if (key == "team" || key == "member") {
        const int number = numberBetween(value.plain, 1, maxSeats);
        into.teams.resize(std::max<std::size_t>(into.teams.size(), number));
        if (key == "team") {
            into.teams[number - 1].name = value.name;
        } else {
            into.teams[number - 1].members.push_back(value.name);
        }
    } else if (key == "pairs") {
        into.pairs = numberBetween(value.plain, 1, mostGroups);
    } else if (key == "game") {
        into.addGame(onlyName(value));
    } else if (key == "lesson") {
        into.lessonPlaces[value.name] = numberBetween(value.plain, 0, largestCount);
    } else {
        return false;
    }
    return true;
}

std::string peopleText(const ShellClass& shellClass) {
    std::string text;
    if (shellClass.pairs > 0) {
        text += "\npairs: " + std::to_string(shellClass.pairs);
    }
    for (const std::string& child : shellClass.children) {
        text += "\nchild: " + quotedName(child);
    }
    for (std::size_t team = 0; team < shellClass.teams.size(); ++team) {
        const std::string number = std::to_string(team + 1) + ' ';
        text += "\nteam: " + number + quotedName(shellClass.teams[team].name);
        for (const std::string& member : shellClass.teams[team].members) {
            text += "\nmember: " + number + quotedName(member);
        }
    }
    for (const std::string& game : shellClass.games) {
        text += "\ngame: " + quotedName(game);
    }
    for (const auto& [lesson, scene] : shellClass.lessonPlaces) {
        text += "\nlesson: " + std::to_string(scene) + ' ' + quotedName(lesson);
    }
    return text;
}

/// `seen` holds the headings so far.
void readClassLine(const StoredLine& line, std::set<std::string>& seen, ShellClass& into) {
    const std::string key(line.key());
    const ClassValue value = classValue(line.rawValue());
    static const std::set<std::string> repeating{"group", "child", "team", "member", "lesson"};
    if (!seen.insert(key).second && !repeating.contains(key)) {
        throw InputError(translate("Lab", "The heading \"%1\" is here twice. Keep one.").arg(key));
    }
    if ((key == "group" || key == "predictions") && !seen.contains("shells")) {
        throw InputError(translate("Lab", "The heading \"shells:\" must come before any counts."));
    }
    if (key == "name") {
        into.name = onlyName(value);
    } else if (key == "shells") {
        into.shells = numberBetween(value.plain, 1, mostShells);
        into.predictions.resize(into.shells + 1);
    } else if (key == "throws asked") {
        into.throwsAsked = numberBetween(value.plain, 1, largestCount);
    } else if (key == "predictions") {
        into.predictions = storedGroup(value, into.shells).tally();
    } else if (key == "group") {
        into.addGroup() = storedGroup(value, into.shells);
    } else if (!readPeopleLine(key, value, into)) {
        throw InputError(
            translate("Lab", "\"%1\" is not a heading. Use one of these, and a colon: %2.")
                .arg(key)
                .arg("name, shells, throws asked, predictions, group, child, team, member"));
    }
}

}  // namespace

std::string classText(const ShellClass& shellClass) {
    const std::string people = peopleText(shellClass);
    std::string text = classFormat(people.empty() ? 1 : 2).firstLine();
    text += "\nname: " + quotedName(shellClass.name);
    text += "\nshells: " + std::to_string(shellClass.shells);
    text += "\nthrows asked: " + std::to_string(shellClass.throwsAsked);
    text += "\n# Counts are for 0, 1, 2... mouths up. A dash is a count that is not typed yet.";
    text += "\npredictions:";
    for (const int votes : shellClass.predictions) {
        text += ' ' + std::to_string(votes);
    }
    for (const Group& group : shellClass.groups) {
        text += "\ngroup:";
        for (const std::optional<int> count : group.counts) {
            text += ' ' + (count ? std::to_string(*count) : "-");
        }
        text += ' ' + quotedName(group.name);
    }
    return text + people + '\n';
}

ShellClass parseClass(std::string_view text) {
    const std::vector<StoredLine> all = classFormat().read(text);
    if (all.empty()) {
        throw InputError(translate("Lab", "The file is empty, so it holds no class."), 1);
    }
    ShellClass result;
    std::set<std::string> seen;
    for (const StoredLine& line : std::span(all).subspan(1)) {
        onLine(line, [&] { readClassLine(line, seen, result); });
    }
    if (!seen.contains("shells")) {
        throw InputError(translate("Lab", "The heading \"shells:\" is missing."),
                         all.back().number);
    }
    return result;
}

ShellClass readClass(const std::filesystem::path& path) {
    return parseClass(readTextFile(path, classMegabytes));
}

}  // namespace vimanam
