#include "classroom/proposal/draft.h"

#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "classroom/cell_values.h"
#include "classroom/shell_class.h"

namespace vimanam::proposal {
namespace {

int mostAlike(const std::vector<int>& totals) {
    std::map<int, int> sharing;
    int most = 0;
    for (const int total : totals) {
        most = std::max(most, total > 0 ? ++sharing[total] : 0);
    }
    return most;
}

}  // namespace

Draft::Draft(const Spreadsheet& sheet, Axis recordAxis, const Choices& choices)
    : choices_(&choices),
      marks_{.recordAxis = recordAxis,
             .records = std::vector<Mark>(lineCount(sheet, recordAxis)),
             .fields = std::vector<Mark>(lineCount(sheet, across(recordAxis)))} {
    std::vector<bool> isRowOut(height());
    std::vector<bool> isColumnOut(width());
    for (const auto& [line, chosen] : choices.marks) {
        const bool isRow = line.axis == recordAxis;
        (isRow ? marks_.records : marks_.fields).at(line.index) = chosen;
        (isRow ? isRowOut : isColumnOut)[line.index] = chosen.use == Use::LeftOut;
    }
    cells_.assign(height(), std::vector<Datum>(width()));
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < width() && !isRowOut[row]; ++column) {
            if (const Cell& cell = cellOf(sheet, rowLine(row), column);
                cell.isWritten && !isColumnOut[column]) {
                const std::optional<int> count = countIn(cell.text, sheet.separator);
                cells_[row][column] = {cell.text, count <= largestCount ? count : std::nullopt,
                                       true, cell.followsSpace};
            }
        }
    }
}

bool Draft::isKept(int row) const {
    return choices_->marks.contains(rowLine(row)) && marks_.records[row].use == Use::Record;
}

bool Draft::hasWords(int row, int column) const {
    return !at(row, column).count && !isBlank(textAt(row, column));
}

std::string_view Draft::labelOf(int row) const {
    const Places filled = filledIn(row);
    return filled.empty() ? "" : textAt(row, filled.front());
}

Places Draft::headingRows() const {
    return rows([this](int row) { return marks_.records[row].use == Use::Headings; });
}

Places Draft::filledIn(int row) const {
    return columns([&](int column) { return !at(row, column).text.empty(); });
}

Places Draft::countsIn(int row) const {
    return columns([&](int column) { return at(row, column).count.has_value(); });
}

std::vector<int> Draft::valuesIn(int row, const Places& columns) const {
    std::vector<int> values;
    for (const int column : columns) {
        values.push_back(at(row, column).count.value_or(0));
    }
    return values;
}

int Draft::sumIn(int row, const Places& columns) const {
    const std::vector<int> values = valuesIn(row, columns);
    return std::accumulate(values.begin(), values.end(), 0);
}

std::vector<int> Draft::columnSums(const Places& rows, const Places& columns) const {
    std::vector<int> sums(columns.size());
    for (const int row : rows) {
        const std::vector<int> values = valuesIn(row, columns);
        std::transform(sums.begin(), sums.end(), values.begin(), sums.begin(), std::plus());
    }
    return sums;
}

int Draft::rowsSharingTotal(const Places& rows, const Places& columns) const {
    std::vector<int> totals;
    for (const int row : rows) {
        totals.push_back(sumIn(row, columns));
    }
    return mostAlike(totals);
}

bool Draft::holdsTotals(const Places& rows, const Places& counts, int column) const {
    const int right = howMany(rows, [&](int row) {
        return at(row, column).count > 0 && at(row, column).count == sumIn(row, counts);
    });
    return right > 0 && 2 * right >= std::ssize(rows);
}

bool Draft::addsUpCrosswise(const Places& rows, const Places& columns) const {
    return rows.size() > 2 && 3 * mostAlike(columnSums(rows, columns)) > 2 * std::ssize(columns) &&
           2 * rowsSharingTotal(rows, columns) <= std::ssize(rows);
}

void Draft::mark(Line line, Mark mark, const Message& why, Doubt doubt) {
    if (choices_->marks.contains(line)) {
        return;
    }
    (line.axis == marks_.recordAxis ? marks_.records : marks_.fields)[line.index] = mark;
    if (*why.pattern != '\0') {
        ask(doubt, why, line);
    }
}

void Draft::markRow(int row, Use use, const Message& why, Doubt doubt) {
    mark(rowLine(row), {use}, why, doubt);
}

void Draft::markColumn(int column, Mark mark, const Message& why, Doubt doubt) {
    const bool holdsThrows =
        mark.use == Use::Count || mark.use == Use::Throw || mark.use == Use::Times;
    if (!holdsThrows || !choices_->areCountsListed) {
        this->mark(columnLine(column), mark, why, doubt);
    }
}

void Draft::ask(Doubt doubt, const Message& question, std::optional<Line> line) {
    const bool isSettled = doubt == Doubt::Layout ? choices_->isLayoutAgreed
                                                  : doubt == Doubt::Shells && choices_->shells;
    if (!isSettled) {
        marks_.remarks.push_back({line, question, doubt});
    }
}

Marks Draft::finish() const {
    Marks done = marks_;
    std::set<std::optional<Line>> told;
    for (const Remark& remark : done.remarks) {
        told.insert(remark.line);
    }
    const auto tell = [&](Line line, const Message& text) {
        if (told.insert(line).second) {
            done.remarks.push_back({line, text});
        }
    };
    for (int row = 0; row < height(); ++row) {
        const Use use = done.records[row].use;
        for (const int column : filledIn(row)) {
            if (use == Use::Headings) {
                tell(rowLine(row), translate("Lab", "It was read as headings."));
            } else if (use == Use::LeftOut) {
                tell(rowLine(row), translate("Lab", "It is left out."));
            } else if (done.fields[column].use == Use::LeftOut) {
                tell(columnLine(column), translate("Lab", "It is left out."));
            } else if (done.fields[column].use == Use::Total) {
                tell(columnLine(column),
                     translate("Lab", "It holds totals, so it only checks the counts."));
            }
        }
    }
    return done;
}

}  // namespace vimanam::proposal
