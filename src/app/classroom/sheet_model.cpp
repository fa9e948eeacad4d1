#include "app/classroom/sheet_model.h"

#include <algorithm>
#include <map>
#include <utility>

#include "app/wording/sentences.h"
#include "classroom/cards.h"
#include "classroom/cell_values.h"
#include "classroom/tally_sheet.h"
#include "core/text.h"

namespace vimanam {

SheetModel::SheetModel(Spreadsheet sheet, SheetKind kind, QObject* parent)
    : QAbstractTableModel(parent),
      sheet_(std::move(sheet)),
      kind_(kind),
      columns_(lineCount(sheet_, Axis::Columns)) {
    while (columns_ > 0 && firstTextOf(sheet_, {Axis::Columns, columns_ - 1}).empty()) {
        --columns_;
    }
    propose();
}

void SheetModel::propose() {
    marks_ = kind_ == SheetKind::Cards ? proposeCards(sheet_, choices_)
                                       : proposeTallies(sheet_, choices_);
    choices_.recordAxis = marks_.recordAxis;
    const Remark* const first = marks_.firstDoubt();
    doubt_ = first != nullptr ? std::optional(*first) : std::nullopt;
    if (columns_ > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columns_ - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columns_ - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
    emit marked();
}

std::vector<Mark> SheetModel::marksFor(Line line) const {
    if (line.axis == marks_.recordAxis) {
        return {{Use::Record}, {Use::Headings}, {Use::LeftOut}};
    }
    if (kind_ == SheetKind::Cards) {
        return {{Use::Question}, {Use::Answer},  {Use::Option}, {Use::Kind},
                {Use::Seconds},  {Use::Minutes}, {Use::LeftOut}};
    }
    std::vector<Mark> all{{Use::Name}};
    for (int mouths = 0; mouths <= std::min(marks_.shells + 1, mostShells); ++mouths) {
        all.push_back({Use::Count, mouths});
    }
    all.insert(all.end(), {{Use::Total}, {Use::Throw}, {Use::Times}, {Use::LeftOut}});
    return all;
}

QString SheetModel::markText(Mark mark) const {
    switch (mark.use) {
    case Use::LeftOut:
        return tr("Left out");
    case Use::Headings:
        return tr("Headings");
    case Use::Record:
        return kind_ == SheetKind::Cards                  ? tr("Card")
               : marks_.fieldsFor(Use::Throw).size() != 1 ? tr("Group")
                                                          : tr("Counted");
    case Use::Name:
        return tr("Name");
    case Use::Count:
        return tr("%1 up").arg(mark.mouths);
    case Use::Total:
        return tr("Total");
    case Use::Throw:
        return tr("One throw");
    case Use::Times:
        return tr("How often");
    case Use::Kind:
        return tr("Kind");
    case Use::Question:
        return tr("Question");
    case Use::Option:
        return tr("Option");
    case Use::Answer:
        return tr("Answer");
    case Use::Seconds:
        return tr("Seconds");
    case Use::Minutes:
        return tr("Minutes");
    }
    return {};
}

QString SheetModel::remarkText(const Remark& remark) const {
    return remark.line ? filled(tr("%1: %2"), {messageText(lineTitle(sheet_, *remark.line)),
                                               messageText(remark.text)})
                       : messageText(remark.text);
}

QStringList SheetModel::notes() const {
    std::multimap<std::optional<Line>, QString> byLine;
    for (const Remark& remark : marks_.remarks) {
        const Use use = remark.line ? marks_.of(*remark.line).use : Use::LeftOut;
        if (remark.doubt == Doubt::None && use != Use::Headings && use != Use::Total) {
            byLine.emplace(remark.line, remarkText(remark));
        }
    }
    QStringList all;
    for (const auto& [line, text] : byLine) {
        all << text;
    }
    return all;
}

void SheetModel::setChoices(Choices choices) {
    choices_ = std::move(choices);
    propose();
}

void SheetModel::setMark(Line line, Mark mark) {
    const bool isField = line.axis != marks_.recordAxis;
    // A deck's other columns and its headings stay as the teacher sees them.
    for (int at = 0; isField && kind_ == SheetKind::Cards && at < std::ssize(marks_.records);
         ++at) {
        if (marks_.records[at].use == Use::Headings) {
            choices_.marks[{marks_.recordAxis, at}] = {Use::Headings};
        }
    }
    const bool isForOneLine = mark.use == Use::Name || mark.use == Use::Question ||
                              mark.use == Use::Answer || mark.use == Use::Kind ||
                              mark.use == Use::Seconds;
    for (int at = 0; isField && at < std::ssize(marks_.fields); ++at) {
        if (isForOneLine && marks_.fields[at] == mark) {
            choices_.marks[{line.axis, at}] = {};
        } else if (kind_ == SheetKind::Cards) {
            choices_.marks[{line.axis, at}] = marks_.fields[at];
        }
    }
    choices_.marks[line] = mark;
    choices_.areCountsListed = choices_.areCountsListed ||
                               (mark.use == Use::Throw && marks_.fieldsFor(Use::Throw).empty());
    if (mark.use == Use::Count && choices_.shells < mark.mouths) {
        choices_.shells.reset();
    }
    propose();
}

void SheetModel::markRun(Line first, MarkRun run) {
    const auto holdsNumbers = [this](Line line) {
        for (int place = 0; place < std::ssize(marks_.records); ++place) {
            if (countIn(cellOf(sheet_, line, place).text)) {
                return true;
            }
        }
        return false;
    };
    std::vector<Line> lines{first};
    const std::size_t most =
        run == MarkRun::Throws ? marks_.fields.size() : choices_.shells.value_or(6) + 1;
    for (Line line{first.axis, first.index + 1};
         line.index < std::ssize(marks_.fields) && lines.size() < most; ++line.index) {
        if (marks_.of(line).use != Use::Total && holdsNumbers(line)) {
            lines.push_back(line);
        }
    }
    std::erase_if(choices_.marks, [](const auto& entry) {
        return entry.second.use == Use::Count || entry.second.use == Use::Throw;
    });
    const int size = static_cast<int>(lines.size());
    for (int at = 0; at < size; ++at) {
        const int mouths = run == MarkRun::Rising    ? at
                           : run == MarkRun::Falling ? size - 1 - at
                                                     : (at + 1) % size;
        choices_.marks[lines[at]] =
            run == MarkRun::Throws ? Mark{Use::Throw} : Mark{Use::Count, mouths};
    }
    choices_.areCountsListed = true;
    choices_.isLayoutAgreed = true;
    propose();
}

void SheetModel::setShells(int shells) {
    choices_.shells = shells;
    propose();
}

void SheetModel::turn() {
    setChoices({.recordAxis = across(marks_.recordAxis)});
}

void SheetModel::agree() {
    if (!doubt_) {
        return;
    }
    if (doubt_->doubt == Doubt::Record) {
        choices_.marks[*doubt_->line] = {Use::Record};
    } else if (doubt_->doubt == Doubt::Shells) {
        choices_.shells = marks_.shells;
    } else if (doubt_->doubt == Doubt::Layout) {
        choices_.isLayoutAgreed = true;
    }
    propose();
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : lineCount(sheet_, Axis::Rows);
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    constexpr std::size_t longestShown = 200;
    if (!index.isValid()) {
        return {};
    }
    const Line row{Axis::Rows, index.row()};
    const Line column{Axis::Columns, index.column()};
    if (role == Qt::DisplayRole) {
        return QString::fromStdString(
            std::string(firstCharacters(cellOf(sheet_, row, column.index).text, longestShown)));
    }
    if (role == usedRole) {
        const auto isRead = [this](Line line) {
            return marks_.of(line).use != Use::LeftOut && marks_.of(line).use != Use::Headings;
        };
        return isRead(row) && isRead(column);
    }
    if (role == doubtfulRole) {
        return doubt_ && (doubt_->line == row || doubt_->line == column);
    }
    return {};
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Line line{orientation == Qt::Horizontal ? Axis::Columns : Axis::Rows, section};
    if (role != Qt::DisplayRole || section < 0 || section >= lineCount(sheet_, line.axis)) {
        return {};
    }
    return QString::fromStdString(lineName(sheet_, line)) +
           (line.axis == Axis::Rows ? "  " : "\n") + markText(marks_.of(line));
}

}  // namespace vimanam
