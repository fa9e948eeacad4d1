#pragma once

#include <QAbstractTableModel>

#include "app/lab/class_book.h"

namespace vimanam {

/// A count in the digits of any script. Nothing if the text is not one that a class may hold.
[[nodiscard]] std::optional<int> typedCount(const QString& text);

/// A row for each numbered sheet, and at least one empty one in which to type the next. The columns
/// are the name, a count for each number of mouths up, and the total.
class TallyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether the row's total looks wrong.
    static constexpr int doubtfulRole = Qt::UserRole;

    explicit TallyModel(ClassBook& book, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Makes sure that there is a row for the sheet of this number, from 1.
    void makeRoomFor(int number);

private:
    void follow();
    [[nodiscard]] int rowsNeeded() const;
    [[nodiscard]] QString cellText(int row, int column) const;

    ClassBook& book_;
    int wanted_ = 0;
    int rows_;
    int columns_;
};

}  // namespace vimanam
