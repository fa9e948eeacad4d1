#include "app/lab/tally_model.h"

#include <algorithm>

#include "app/lab/lab_words.h"
#include "app/wording/names.h"
#include "classroom/cell_values.h"
#include "core/text.h"

namespace vimanam {

static_assert(longestGroupName == longestName,
              "Typed names and names from a sheet have one limit.");

std::optional<int> typedCount(const QString& text) {
    int count = 0;
    for (const QChar digit : text) {
        count = (count * 10) + digit.digitValue();
        if (!digit.isDigit() || count > largestCount) {
            return std::nullopt;
        }
    }
    return text.isEmpty() ? std::nullopt : std::optional(count);
}

TallyModel::TallyModel(ClassBook& book, QObject* parent)
    : QAbstractTableModel(parent),
      book_(book),
      rows_(rowsNeeded()),
      columns_(book.current().shells + 3) {
    connect(&book, &ClassBook::changed, this, &TallyModel::follow);
}

int TallyModel::rowsNeeded() const {
    const ShellClass& now = book_.current();
    return std::min(std::max({static_cast<int>(now.groups.size()) + 1, now.sheets(), wanted_}),
                    mostGroups);
}

void TallyModel::makeRoomFor(int number) {
    wanted_ = std::max(wanted_, number);
    follow();
}

void TallyModel::follow() {
    const int rows = rowsNeeded();
    if (const int columns = book_.current().shells + 3; columns != columns_) {
        beginResetModel();
        rows_ = rows;
        columns_ = columns;
        endResetModel();
    } else if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
}

int TallyModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int TallyModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

QString TallyModel::cellText(int row, int column) const {
    const Group& group = book_.current().groups[row];
    if (column == 0) {
        // A name from an old file may be too long to lay out.
        return charactersIn(group.name) > longestGroupName ? shownName(group.name)
                                                           : QString::fromStdString(group.name);
    }
    if (column > std::ssize(group.counts)) {
        return totalText(group, book_.current().throwsAsked);
    }
    const std::optional<int> count = group.counts[column - 1];
    return count ? QString::number(*count) : QString();
}

QVariant TallyModel::data(const QModelIndex& index, int role) const {
    const ShellClass& now = book_.current();
    const bool exists = index.isValid() && index.row() < std::ssize(now.groups);
    if (role == Qt::DisplayRole && index.column() == 0) {
        return exists ? groupTitle(now, index.row()) : tr("Group %1").arg(index.row() + 1);
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return exists ? cellText(index.row(), index.column()) : QString();
    }
    if (role == doubtfulRole) {
        return exists && looksWrong(now.groups[index.row()], now.throwsAsked);
    }
    return {};
}

QVariant TallyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return QString::number(section + 1);
    }
    if (section == 0) {
        return tr("Group");
    }
    return section == columns_ - 1 ? tr("Total") : tr("%1 up").arg(section - 1);
}

Qt::ItemFlags TallyModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() < columns_ - 1);
}

bool TallyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString().trimmed();
    const std::optional<int> count = typedCount(text);
    if (role != Qt::EditRole || !index.isValid() || !flags(index).testFlag(Qt::ItemIsEditable) ||
        (index.column() > 0 && !count && !text.isEmpty())) {
        return false;
    }
    const bool isNew = index.row() >= std::ssize(book_.current().groups);
    if (isNew && text.isEmpty()) {
        return true;
    }
    book_.change(
        [&](ShellClass& into) {
            while (index.row() >= std::ssize(into.groups)) {
                into.addGroup();
            }
            Group& group = into.groups[index.row()];
            if (index.column() == 0) {
                group.name = singleLine(text.toStdString());
            } else {
                group.counts[index.column() - 1] = count;
            }
        },
        QString("cell %1 %2").arg(index.row()).arg(index.column()));
    return true;
}

}  // namespace vimanam
