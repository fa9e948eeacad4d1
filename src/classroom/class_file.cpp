#include "classroom/class_file.h"

#include <set>
#include <span>

#include "core/error.h"
#include "core/line_format.h"
#include "core/text.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

LineFormat classFormat() {
    return {
        .signature = "vimanam class",
        .version = classVersion,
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

/// `seen` holds the headings so far.
void readClassLine(const StoredLine& line, std::set<std::string>& seen, ShellClass& into) {
    const std::string key(line.key());
    const ClassValue value = classValue(line.rawValue());
    if (!seen.insert(key).second && key != "group") {
        throw InputError(translate("Lab", "The heading \"%1\" is here twice. Keep one.").arg(key));
    }
    if ((key == "group" || key == "predictions") && !seen.contains("shells")) {
        throw InputError(translate("Lab", "The heading \"shells:\" must come before any counts."));
    }
    if (key == "name") {
        if (!value.plain.empty()) {
            throw InputError(translate("Lab", "Put the name in quotation marks."));
        }
        into.name = value.name;
    } else if (key == "shells") {
        into.shells = numberBetween(value.plain, 1, mostShells);
        into.predictions.resize(into.shells + 1);
    } else if (key == "throws asked") {
        into.throwsAsked = numberBetween(value.plain, 1, largestCount);
    } else if (key == "predictions") {
        into.predictions = storedGroup(value, into.shells).tally();
    } else if (key == "group") {
        into.addGroup() = storedGroup(value, into.shells);
    } else {
        throw InputError(
            translate("Lab", "\"%1\" is not a heading. Use one of these, and a colon: %2.")
                .arg(key)
                .arg("name, shells, throws asked, predictions, group"));
    }
}

}  // namespace

std::string classText(const ShellClass& shellClass) {
    std::string text = classFormat().firstLine();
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
    return text + '\n';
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
