// Lists of single throws, which nobody has tallied yet.

#include <algorithm>
#include <numeric>

#include "classroom/cell_values.h"
#include "classroom/proposal/labels.h"
#include "classroom/proposal/tally_parts.h"

namespace vimanam::proposal {
namespace {

constexpr std::size_t fewestInList = 10;

std::vector<int> numbersAlong(const Draft& draft, int row) {
    return draft.valuesIn(row, draft.countsIn(row));
}

/// Numbers that only rise, or mostly rise by one, number the throws or the groups.
bool isNumbering(const std::vector<int>& values) {
    std::size_t steps = 0;
    for (std::size_t at = 1; at < values.size(); ++at) {
        steps += values[at] == values[at - 1] + 1 ? 1 : 0;
    }
    return values.size() >= fewestInList &&
           (std::is_sorted(values.begin(), values.end()) || 10 * steps >= 7 * values.size());
}

/// Nearly all are mouths up, or squares moved, and on the whole about half of the shells are up.
bool areThrows(const std::vector<int>& values) {
    const int fitting =
        howMany(values, [](int value) { return mouthsOfThrow(value, 6) || value == 8; });
    return 10 * fitting >= 9 * std::ssize(values) &&
           std::accumulate(values.begin(), values.end(), 0) > std::ssize(values);
}

/// Asks unless the highest throw and the mean both point to four shells, or both to six.
void settleShells(Draft& draft, std::vector<int> throws) {
    const int shells =
        anyOf(throws, [](int value) { return value == 5 || value == 6 || value == 12; }) ? 6 : 4;
    std::erase_if(throws, [shells](int value) { return value > shells; });
    const double share = std::accumulate(throws.begin(), throws.end(), 0.0) / shells /
                         std::max(1.0, static_cast<double>(throws.size()));
    const bool hasAllUp = std::count(throws.begin(), throws.end(), shells) > 0;
    draft.setShells(shells);
    if (share > (shells == 4 ? 0.6 : 0.7) || share < (hasAllUp ? 0.3 : 0.45)) {
        draft.ask(
            Doubt::Shells,
            translate(
                "Lab",
                "These are single throws, and they do not show how many shells were thrown."));
    }
}

}  // namespace

bool markThrowLists(Draft& draft) {
    const Places full =
        draft.rows([&](int row) { return draft.countsIn(row).size() >= fewestInList; });
    Places lists = full;
    std::erase_if(lists, [&](int row) { return isNumbering(numbersAlong(draft, row)); });
    if (lists.empty() ||
        !allOf(lists, [&](int row) { return areThrows(numbersAlong(draft, row)); })) {
        return false;
    }
    // Words above a column, among numbers, head names or totals. So does a first one of 1, 2, 3.
    const bool isNumbered = full.front() < lists.front();
    int place = 0;
    const bool startsWithNames = lists.size() > 2 && allOf(lists, [&](int row) {
                                     return draft.at(row, 0).count == ++place;
                                 });
    const Places throws = draft.columns([&](int column) {
        return (isNumbered ? draft.at(full.front(), column).count.has_value()
                           : column > 0 || !startsWithNames) &&
               labelKind(draft.textAt(0, column)) < Label::Summary &&
               anyOf(lists, [&](int row) { return draft.at(row, column).count.has_value(); });
    });
    if (throws.size() < fewestInList || draft.addsUpCrosswise(full, throws)) {
        return false;
    }
    for (const int column : throws) {
        draft.markColumn(column, {Use::Throw});
    }
    for (const int row : full) {
        if (const std::vector<int> values = numbersAlong(draft, row);
            isNumbering(values) && !std::is_sorted(values.begin(), values.end())) {
            draft.ask(
                Doubt::Layout,
                translate(
                    "Lab",
                    "Its numbers start again and again, so the others may not be single throws."),
                draft.rowLine(row));
        }
    }
    markSideColumns(draft, std::nullopt, lists, throws);
    return true;
}

void markThrowers(Draft& draft) {
    const Places throws = draft.marks().fieldsFor(Use::Throw);
    std::vector<int> all;
    const Places rows = draft.rows([&](int row) {
        const bool hasThrows =
            anyOf(throws, [&](int column) { return draft.at(row, column).count.has_value(); });
        return draft.isKept(row) || (hasThrows && labelKind(draft.labelOf(row)) < Label::Summary &&
                                     !isNumbering(numbersAlong(draft, row)));
    });
    for (const int row : rows) {
        for (const int column : throws) {
            if (const std::optional<int> value = draft.at(row, column).count) {
                all.push_back(*value);
            }
        }
    }
    settleShells(draft, all);
    const int shells = draft.marks().shells;
    for (const int row : rows) {
        const auto bad = std::find_if(throws.begin(), throws.end(), [&](int column) {
            return !isBlank(draft.textAt(row, column)) &&
                   !mouthsOfThrow(draft.at(row, column).count, shells);
        });
        // A second list may only restate the first, as squares moved or as mouths down.
        const int echoes = howMany(throws, [&](int column) {
            const int own = mouthsOfThrow(draft.at(row, column).count, shells).value_or(-1);
            const std::optional<int> first = draft.at(rows.front(), column).count;
            return first == own || first == shells - own;
        });
        const bool isOdd = 3 * draft.countsIn(row).size() < throws.size() ||
                           (row != rows.front() && echoes == std::ssize(throws));
        if (bad != throws.end()) {
            draft.markRow(row, Use::LeftOut,
                          translate("Lab", "\"%1\" is not a throw of %2 shells.")
                              .arg(draft.textAt(row, *bad))
                              .arg(shells),
                          Doubt::Unreadable);
        } else if (isOdd && throws.size() >= fewestInList) {
            draft.markRow(row, Use::LeftOut,
                          translate("Lab", "It may be a group's throws, or something else."),
                          Doubt::Record);
        } else {
            draft.markRow(row, Use::Record);
        }
    }
}

}  // namespace vimanam::proposal
