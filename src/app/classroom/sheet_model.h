#pragma once

#include <QAbstractTableModel>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/marks.h"

namespace vimanam {

enum class SheetKind : std::uint8_t { Tallies, Cards };

/// Ways to mark many lines at once, from one line on.
enum class MarkRun : std::uint8_t { Rising, Falling, BySquares, Throws };

/// A teacher's spreadsheet as it is, with its marks as the headers. Each choice that the teacher
/// makes is followed by a new proposal for the rest.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Of a cell, whether it is read.
    static constexpr int usedRole = Qt::UserRole;
    /// Of a cell, whether it is in the line that is being asked about.
    static constexpr int doubtfulRole = Qt::UserRole + 1;

    SheetModel(Spreadsheet sheet, SheetKind kind, QObject* parent = nullptr);

    [[nodiscard]] const Spreadsheet& sheet() const { return sheet_; }
    [[nodiscard]] SheetKind kind() const { return kind_; }
    [[nodiscard]] const Marks& marks() const { return marks_; }
    [[nodiscard]] const std::optional<Remark>& doubt() const { return doubt_; }

    /// Those that the line may be given.
    [[nodiscard]] std::vector<Mark> marksFor(Line line) const;
    [[nodiscard]] QString markText(Mark mark) const;
    /// With the name of its line.
    [[nodiscard]] QString remarkText(const Remark& remark) const;
    /// What is left out or was assumed, apart from the doubts and what the headers show.
    [[nodiscard]] QStringList notes() const;

    /// Starts from these, such as the ones that were agreed for a deck before.
    void setChoices(Choices choices);
    void setMark(Line line, Mark mark);
    void markRun(Line first, MarkRun run);
    void setShells(int shells);
    /// Swaps rows for columns as the groups or cards, and forgets the choices so far.
    void turn();
    /// Settles doubt(): the line is a group or a card, or the marks are right.
    void agree();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    void marked();

private:
    void propose();

    Spreadsheet sheet_;
    SheetKind kind_;
    /// Without the empty columns at the end.
    int columns_ = 0;
    Choices choices_;
    Marks marks_;
    std::optional<Remark> doubt_;
};

}  // namespace vimanam
