// Finding the counts by headings that run 0, 1, 2...

#include <algorithm>
#include <numeric>
#include <string>

#include "classroom/cell_values.h"
#include "classroom/proposal/labels.h"
#include "classroom/proposal/tally_parts.h"
#include "probability/shells.h"

namespace vimanam::proposal {
namespace {

/// Its words without its numbers, so that "1 mouth up" and "Two mouths up" are worded alike.
std::string wordingOf(std::string_view text) {
    std::string wording;
    for (const std::string& word : tokensOf(text)) {
        wording += numbersIn(word).empty() ? word.substr(0, word.find_last_not_of('s') + 1) : "";
    }
    return wording;
}

/// By the cells' `nth` numbers, since a heading may have others: "Q2. Of 30, how many had 1 up?"
std::optional<Headings> headingsAt(const Draft& draft, int row, const Places& columns,
                                   std::size_t nth) {
    const int shells = static_cast<int>(columns.size()) - 1;
    std::vector<int> mouths;
    for (const int column : columns) {
        const std::vector<int> numbers = numbersIn(draft.textAt(row, column));
        mouths.push_back(
            mouthsOfThrow(numbers[std::min(nth, numbers.size() - 1)], shells).value_or(-1));
    }
    std::vector<int> rising(columns.size());
    std::iota(rising.begin(), rising.end(), 0);
    // Numbers in a muddled order are some group's counts, unless they are worded alike.
    const bool isWorded = allOf(columns, [&](int column) { return draft.hasWords(row, column); });
    const bool isAlike =
        isWorded && allOf(columns, [&](int column) {
            return wordingOf(draft.textAt(row, column)) == wordingOf(draft.textAt(row, columns[0]));
        });
    std::vector<int> rest = mouths;
    std::erase(rest, 0);
    const bool isOrderly =
        (mouths.front() == 0 || mouths.back() == 0) &&
        (std::is_sorted(rest.begin(), rest.end()) || std::is_sorted(rest.rbegin(), rest.rend()));
    const bool isMeant = isAlike || mouths == rising || (isOrderly && shells > 3);
    if (!isMeant || !std::is_permutation(rising.begin(), rising.end(), mouths.begin())) {
        return std::nullopt;
    }
    const bool hasLabel = draft.filledIn(row).front() < columns.front() && !draft.at(row, 0).count;
    return Headings{
        row, columns, mouths,
        isWorded || shells > 3 || (hasLabel && mentions(draft.labelOf(row), {"mouths", "up"}))};
}

/// Headings on either side may hold numbers too, as "Class 7" does, but not worded like the rest.
std::optional<Headings> headingsIn(const Draft& draft, int row) {
    constexpr int mostAside = 6;
    const Places numbered = draft.columns([&](int column) {
        return !numbersIn(draft.textAt(row, column)).empty() &&
               !mentions(draft.textAt(row, column), {"total", "sum", "%"});
    });
    const int size = static_cast<int>(numbered.size());
    for (int length = std::min(size, mostShells + 1); length >= std::max(2, size - mostAside);
         --length) {
        for (int start = 0; start + length <= size; ++start) {
            const Places columns(numbered.begin() + start, numbered.begin() + start + length);
            const auto isStray = [&](int column) {
                const Datum& cell = draft.at(row, column);
                return (column < columns.front() || column > columns.back()) &&
                       (cell.count
                            ? length < 5 || *cell.count <= 12
                            : wordingOf(cell.text) == wordingOf(draft.textAt(row, columns[1])));
            };
            for (std::size_t nth = 0; nth < 3; ++nth) {
                if (auto found = headingsAt(draft, row, columns, nth);
                    found && !anyOf(numbered, isStray)) {
                    return found;
                }
            }
        }
    }
    return std::nullopt;
}

/// A last heading such as "All up" has no number.
void addUnnumberedLast(Draft& draft, Headings& headings, const Places& rows) {
    const int next = headings.columns.back() + 1;
    if (next == draft.width() || headings.mouths.front() != 0 ||
        std::ssize(headings.columns) > mostShells ||
        draft.holdsTotals(rows, headings.columns, next) ||
        !anyOf(rows, [&](int row) { return draft.at(row, next).count.has_value(); })) {
        return;
    }
    const std::string_view heading = draft.textAt(headings.row, next);
    const bool isPlain = !heading.empty() && labelKind(heading) == Label::Plain;
    const bool isAll =
        mentions(heading, {"all"}) && (isPlain || !isUsualWidth(headings.columns.size()));
    if (isAll || (isPlain && isUsualWidth(headings.columns.size() + 1))) {
        headings.mouths.push_back(static_cast<int>(headings.columns.size()));
        headings.columns.push_back(next);
        if (!isAll) {
            draft.ask(
                Doubt::Layout,
                translate("Lab",
                          "It may count the throws with all mouths up, or be something else."),
                draft.columnLine(next));
        }
    }
}

/// Asks, and returns true, if the headings or the words above them speak of mouths down.
bool askIfMouthsDown(Draft& draft, const Headings& headings) {
    for (int row = 0; row <= headings.row; ++row) {
        for (const int column : draft.filledIn(row)) {
            const std::string_view text = draft.textAt(row, column);
            const bool isAbout = row == headings.row
                                     ? column <= headings.columns[1] &&
                                           (column != headings.columns[0] ||
                                            saysDown(draft.textAt(row, headings.columns[1])))
                                     : tokensOf(text).size() < 3 ||
                                           mentions(text, {"mouth", "mouths", "face", "facing"});
            if (isAbout && saysDown(text)) {
                draft.ask(
                    Doubt::Layout,
                    translate("Lab", "\"%1\" suggests that the headings count mouths down, not up.")
                        .arg(text),
                    draft.rowLine(row));
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::optional<Headings> findHeadings(const Draft& draft) {
    constexpr int mostRowsOfNumbersAbove = 3;
    int above = 0;
    for (int row = 0; row < draft.height() && above <= mostRowsOfNumbersAbove; ++row) {
        std::optional<Headings> found = draft.isKept(row) ? std::nullopt : headingsIn(draft, row);
        const std::size_t fewest = above > 0 ? 5 : isNameHeading(draft.labelOf(row)) ? 2 : 3;
        if (found && found->columns.size() >= fewest) {
            return found;
        }
        above += draft.countsIn(row).size() >= 3 ? 1 : 0;
    }
    return std::nullopt;
}

void markByHeadings(Draft& draft, Headings headings) {
    const int top = headings.row;
    const Places rows = draft.rows([&](int row) {
        return row > top && draft.sumIn(row, headings.columns) > 0 &&
               labelKind(draft.labelOf(row)) < Label::Summary;
    });
    const std::string_view first = draft.textAt(top, headings.columns.front());
    const std::string_view last = draft.textAt(top, headings.columns.back());
    if (last.find_first_of("+>") != std::string_view::npos || mentions(last, {"more", "least"})) {
        draft.ask(Doubt::Layout,
                  translate("Lab", "\"%1\" is not one number of mouths up.").arg(last),
                  draft.rowLine(top));
    } else if (draft.marks().recordAxis == Axis::Columns && rows.size() > 3 &&
               draft.addsUpCrosswise(rows, headings.columns)) {
        draft.ask(Doubt::Layout,
                  translate("Lab", "It could be the mouths up, or the groups' numbers."),
                  draft.rowLine(top));
    }
    const bool isDown = askIfMouthsDown(draft, headings);
    // A typed header often has no cell above the names, and so starts one column too early.
    const bool isEarly = headings.columns.front() == 0 &&
                         !draft.at(top, draft.width() - 1).isWritten &&
                         mostOf(rows, [&](int row) { return draft.hasWords(row, 0); });
    if (isEarly) {
        std::for_each(headings.columns.begin(), headings.columns.end(),
                      [](int& column) { ++column; });
    } else {
        addUnnumberedLast(draft, headings, rows);
    }
    const int shells = static_cast<int>(headings.columns.size()) - 1;
    for (int at = 0; at <= shells; ++at) {
        draft.markColumn(headings.columns[at],
                         {Use::Count, isDown ? shells - headings.mouths[at] : headings.mouths[at]});
    }
    draft.markRow(top, Use::Headings);
    if (const Mark mark = draft.marks().fields[headings.columns.front()]; mark.use == Use::Count) {
        draft.markRow(top, Use::Headings,
                      translate("Lab", "It was read as headings, with \"%1\" as %2 mouths up.")
                          .arg(first)
                          .arg(mark.mouths));
    }
    markSideColumns(draft, isEarly ? std::nullopt : std::optional(top), rows, headings.columns);
}

}  // namespace vimanam::proposal
