#include <algorithm>
#include <iomanip>
#include <map>
#include <ostream>

#include "classroom/tally_sheet.h"
#include "cli/command.h"
#include "core/text.h"
#include "probability/estimate.h"

namespace vimanam::cli {
namespace {

/// The row or column that a spreadsheet shows as `name`, such as 7 or B.
Line lineNamed(const Spreadsheet& sheet, std::string_view name, std::string_view flag) {
    for (const Axis axis : {Axis::Rows, Axis::Columns}) {
        for (int index = 0; index < lineCount(sheet, axis); ++index) {
            if (lowered(lineName(sheet, {axis, index})) == lowered(name)) {
                return {axis, index};
            }
        }
    }
    throw InputError(translate("Commands",
                               "%1 names \"%2\", but the sheet has nothing in such a row or "
                               "column. Use a row's number or a column's letter.")
                         .arg(flag)
                         .arg(name));
}

/// From lists such as 7,9-11 or H-B. The word "none" holds a place.
std::vector<std::optional<Line>> linesFor(const Spreadsheet& sheet, const Arguments& arguments,
                                          std::string_view flag) {
    std::vector<std::optional<Line>> found;
    const std::string list = joined(arguments.all(flag), ",");
    for (const std::string_view item :
         list.empty() ? std::vector<std::string_view>() : split(list, ',')) {
        if (lowered(item) == "none" && flag == "--counts") {
            found.emplace_back();
            continue;
        }
        const std::vector<std::string_view> ends = split(item, '-');
        const Line first = lineNamed(sheet, ends.size() > 2 ? item : ends.front(), flag);
        const Line last = lineNamed(sheet, ends.back(), flag);
        if (first.axis != last.axis) {
            throw InputError(
                translate("Commands", "%1 cannot run from a row to a column, as \"%2\" does.")
                    .arg(flag)
                    .arg(item));
        }
        for (Line line = first; line != last; line.index += first < last ? 1 : -1) {
            found.emplace_back(line);
        }
        found.emplace_back(last);
    }
    return found;
}

Choices choicesFrom(const Spreadsheet& sheet, const Arguments& arguments) {
    Choices choices;
    const auto choose = [&](std::string_view flag, Use use) {
        int place = 0;
        for (const std::optional<Line> line : linesFor(sheet, arguments, flag)) {
            if (line && use != Use::LeftOut) {
                const Axis recordAxis = use == Use::Record ? line->axis : across(line->axis);
                if (choices.recordAxis.value_or(recordAxis) != recordAxis) {
                    throw InputError(translate("Commands",
                                               "%1 does not fit the other flags. Each group is "
                                               "either a row or a column.")
                                         .arg(flag));
                }
                choices.recordAxis = recordAxis;
            }
            if (line && !choices.marks.try_emplace(*line, Mark{use, use == Use::Count ? place : 0})
                             .second) {
                throw InputError(translate("Commands", "The flags name \"%1\" twice.")
                                     .arg(lineName(sheet, *line)));
            }
            ++place;
        }
        return place;
    };
    const int counts = choose("--counts", Use::Count);
    if (counts == 1 || counts > mostShells + 1) {
        throw InputError(translate("Commands", "--counts needs from 2 to %1 rows or columns.")
                             .arg(mostShells + 1));
    }
    choices.areCountsListed = counts + choose("--throws", Use::Throw) > 0;
    choices.isLayoutAgreed = choices.areCountsListed;
    choose("--times", Use::Times);
    choose("--names", Use::Name);
    choose("--keep", Use::Record);
    choose("--leave-out", Use::LeftOut);
    if (const std::optional<long long> shells = arguments.number("--shells", 1, mostShells);
        shells || counts > 0) {
        choices.shells = static_cast<int>(shells.value_or(counts - 1));
    }
    return choices;
}

/// The lines with this use, as a flag takes them.
std::string listOf(const Spreadsheet& sheet, const Marks& marks, Use use) {
    std::multimap<int, int> fieldsByMouths;
    for (const int field : marks.fieldsFor(use)) {
        fieldsByMouths.emplace(marks.fields[field].mouths, field);
    }
    std::vector<std::string> names;
    for (const auto& [mouths, field] : fieldsByMouths) {
        names.resize(std::max<std::size_t>(names.size(), mouths), "none");
        names.push_back(lineName(sheet, {across(marks.recordAxis), field}));
    }
    return joined(names, ",");
}

std::string remarkText(const Spreadsheet& sheet, const Remark& remark) {
    return (remark.line ? lineTitle(sheet, *remark.line).english() + ": " : "") +
           remark.text.english();
}

/// The flags that settle a doubt.
Message remedyFor(const Spreadsheet& sheet, const Marks& marks, const Remark& doubt) {
    const std::string line = doubt.line ? lineName(sheet, *doubt.line) : "";
    if (doubt.doubt == Doubt::Record) {
        return translate("Commands", "Add --keep %1 to count it, or --leave-out %1.").arg(line);
    }
    if (doubt.doubt == Doubt::Unreadable) {
        return translate("Commands", "Mend it, or add --leave-out %1.").arg(line);
    }
    if (doubt.doubt == Doubt::Shells) {
        return translate("Commands", "Say how many, as with --shells %1.").arg(marks.shells);
    }
    const std::string counts = listOf(sheet, marks, Use::Count);
    return translate("Commands",
                     "List the counts for 0, 1, 2... mouths up, as with --counts %1, or list "
                     "single throws with --throws.")
        .arg(counts.empty() ? "B-H" : counts);
}

void printAccount(const Spreadsheet& sheet, const Marks& marks, const Choices& choices,
                  const TallySheet& read, std::ostream& err) {
    std::vector<std::string> names;
    names.reserve(read.groups.size());
    for (const Group& group : read.groups) {
        names.push_back(group.name.empty() ? "group " + std::to_string(names.size() + 1)
                                           : '"' + group.name + '"');
    }
    err << "pooled: " << joined(names, ", ") << '\n';
    const char* const lines = marks.recordAxis == Axis::Rows ? "columns " : "rows ";
    if (const std::string counts = listOf(sheet, marks, Use::Count); !counts.empty()) {
        err << "counts from 0 mouths up: " << lines << counts << '\n';
    } else {
        err << "single throws of " << marks.shells << " shells: " << lines
            << listOf(sheet, marks, Use::Throw) << '\n';
    }
    for (const auto& [line, mark] : choices.marks) {
        if (mark.use == Use::LeftOut && !firstTextOf(sheet, line).empty()) {
            err << "left out: " << lineTitle(sheet, line).english() << ": The flags say so.\n";
        }
    }
    for (const Remark& remark : marks.remarks) {
        const bool isOut = remark.line && marks.of(*remark.line).use == Use::LeftOut;
        err << (isOut ? "left out: " : "note: ") << remarkText(sheet, remark) << '\n';
    }
    for (const Remark& note : read.notes) {
        err << "note: " << remarkText(sheet, note) << '\n';
    }
}

void printOddTotals(const TallySheet& sheet, std::ostream& err) {
    const std::optional<int> usual = usualThrows(sheet.groups);
    for (std::size_t index = 0; usual && index < sheet.groups.size(); ++index) {
        const Group& group = sheet.groups[index];
        if (group.throws() != *usual) {
            err << "note: Group "
                << (group.name.empty() ? std::to_string(index + 1) : '"' + group.name + '"')
                << " has a total of " << group.throws() << ", but most have " << *usual << ".\n";
        }
    }
}

void printPool(const Arguments& arguments, const Console& console) {
    const Spreadsheet file = readSpreadsheet(arguments.text("FILE").value_or(""));
    const Choices choices = choicesFrom(file, arguments);
    const Marks marks = proposeTallies(file, choices);
    if (const Remark* const doubt = marks.firstDoubt()) {
        throw InputError({"Commands",
                          "%1 %2",
                          {remarkText(file, *doubt), remedyFor(file, marks, *doubt).english()}});
    }
    const TallySheet sheet = talliesFrom(file, marks);
    const Tally pooled = ShellClass{.shells = sheet.shells, .groups = sheet.groups}.pooled();
    const std::optional<MouthEstimate> estimate = estimateMouthUp(pooled);
    if (!estimate) {
        throw InputError(
            translate("Commands", "Every count is 0, so there are no throws to pool."));
    }
    printAccount(file, marks, choices, sheet, console.err);
    printOddTotals(sheet, console.err);
    console.out << "groups: " << sheet.groups.size() << "\nshells: " << sheet.shells
                << "\nthrows: " << throwsIn(pooled) << "\nmouths   count  share   fair\n"
                << std::fixed << std::setprecision(3);
    for (const Bar& bar : bars(shellDice(sheet.shells), pooled)) {
        console.out << std::setw(6) << bar.marks << ' ' << std::setw(7) << bar.count << "  "
                    << bar.share << "  " << bar.chance << '\n';
    }
    console.out << "mouth up: " << estimate->chance << " (" << estimate->low << " to "
                << estimate->high << ")\n";
}

}  // namespace

Command poolCommand() {
    return {
        "pool",
        "Add up a class's tallies and estimate the chance of mouth up",
        {{.name = "FILE",
          .help =
              "A CSV with a row for each group: its name and its counts for 0, 1, 2... mouths up",
          .required = true},
         {"--counts",
          "The columns or rows of counts for 0, 1, 2... mouths up, such as B-H, H,B-G or 2-8"},
         {"--throws", "The columns or rows in which each cell is one throw's mouths up"},
         {"--times", "The column or row that says how often the throw beside it came"},
         {"--shells", "How many shells were thrown"},
         {"--names", "The column or row of the groups' names"},
         {.name = "--keep", .help = "Rows or columns to count as groups", .repeats = true},
         {.name = "--leave-out",
          .help = "Rows or columns to leave out, such as 7,9-11 or C",
          .repeats = true}},
        printPool};
}

}  // namespace vimanam::cli
