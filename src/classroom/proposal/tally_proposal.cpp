#include <set>
#include <tuple>

#include "classroom/proposal/labels.h"
#include "classroom/proposal/tally_parts.h"
#include "classroom/tally_sheet.h"

namespace vimanam {
namespace proposal {
namespace {

/// Marks the columns of whichever draft suits the sheet, and returns that one. They are the same
/// draft if the person has said which way the table lies.
Draft& likeliestLayout(Draft& upright, Draft& turned) {
    const std::optional<Headings> above = findHeadings(upright);
    const std::optional<Headings> beside = findHeadings(turned);
    if (beside && beside->areFirm && !(above && above->areFirm)) {
        markByHeadings(turned, *beside);
        return turned;
    }
    if (above) {
        markByHeadings(upright, *above);
        return upright;
    }
    for (Draft* const draft : {&upright, &turned}) {
        if (markThrowLists(*draft)) {
            return *draft;
        }
    }
    const bool addsUp = markByCells(upright);
    const bool isWide = upright.marks().fieldsFor(Use::Count).size() > 2;
    if (&upright == &turned || addsUp || (isWide && upright.marks().firstDoubt() == nullptr) ||
        (!markByCells(turned) && isWide) || turned.marks().fieldsFor(Use::Count).empty()) {
        return upright;
    }
    turned.ask(
        Doubt::Layout,
        translate("Lab",
                  "The table seems to have a column for each group, but no headings say so."));
    return turned;
}

}  // namespace

void markSideColumns(Draft& draft, std::optional<int> headingRow, const Places& rows,
                     const Places& counts) {
    std::optional<int> name;
    std::tuple best{false, 0, false};
    for (const int column :
         draft.columns([&](int at) { return draft.marks().fields[at].use == Use::LeftOut; })) {
        const std::string_view heading = headingRow ? draft.textAt(*headingRow, column) : "";
        // Names are headed as such, or else differ, are words but no dates, and come first.
        std::set<std::string_view> words;
        for (const int row : rows) {
            if (draft.hasWords(row, column) && numbersIn(draft.textAt(row, column)).size() < 2) {
                words.insert(draft.textAt(row, column));
            }
        }
        const bool isBefore =
            column < counts.front() &&
            anyOf(rows, [&](int row) { return !draft.textAt(row, column).empty(); });
        const std::tuple merit{isNameHeading(heading),
                               isBefore ? static_cast<int>(words.size()) : 0, isBefore};
        if ((column > 0 && labelKind(heading) == Label::Total) ||
            (!isNameHeading(heading) && draft.holdsTotals(rows, counts, column))) {
            draft.markColumn(column, {Use::Total});
        } else if (merit > best) {
            best = merit;
            name = column;
        }
    }
    if (name && draft.marks().fieldsFor(Use::Name).empty()) {
        draft.markColumn(*name, {Use::Name});
    }
}

}  // namespace proposal

Marks proposeTallies(const Spreadsheet& sheet, const Choices& choices) {
    proposal::Draft first(sheet, choices.recordAxis.value_or(Axis::Rows), choices);
    std::optional<proposal::Draft> second;
    proposal::Draft& draft = proposal::likeliestLayout(
        first, choices.recordAxis ? first : second.emplace(sheet, Axis::Columns, choices));
    draft.marks().fieldsFor(Use::Throw).empty() ? markGroups(draft) : markThrowers(draft);
    return draft.finish();
}

}  // namespace vimanam
