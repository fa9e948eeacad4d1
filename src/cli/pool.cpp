#include <iomanip>
#include <ostream>

#include "classroom/tally_sheet.h"
#include "cli/command.h"
#include "probability/estimate.h"

namespace vimanam::cli {
namespace {

void printPoolNotes(const TallySheet& sheet, std::ostream& err) {
    for (const Message& note : sheet.notes) {
        err << "note: " << note.english() << '\n';
    }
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
    const TallySheet sheet = talliesFrom(readSpreadsheet(arguments.text("FILE").value_or("")));
    const Tally pooled = ShellClass{.shells = sheet.shells, .groups = sheet.groups}.pooled();
    const std::optional<MouthEstimate> estimate = estimateMouthUp(pooled);
    if (!estimate) {
        throw InputError(
            translate("Commands", "Every count is 0, so there are no throws to pool."));
    }
    printPoolNotes(sheet, console.err);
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
          .required = true}},
        printPool};
}

}  // namespace vimanam::cli
