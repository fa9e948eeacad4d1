#pragma once

#include <QTableView>

class QLineEdit;

namespace vimanam {

/// A field that takes only a count, in the digits of any script.
[[nodiscard]] QLineEdit* newCountEditor(QWidget* parent);

/// Shows a TallyModel for quick typing. Every key reaches the model at once. Enter, Tab, or a space
/// after a count goes on to the next count, and Escape leaves the table.
class TallyTable : public QTableView {
    Q_OBJECT

public:
    explicit TallyTable(QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    /// Puts the cursor on the first count of a row.
    void goToGroup(int row);
    /// A letter typed at the start of a row begins its name, and in any other count is refused
    /// aloud. Returns false if `typed` is no letter, or the cursor is in a name.
    bool takeLetter(const QString& typed);

protected:
    /// Claims every key that types, so that no letter of a name goes to a command.
    bool event(QEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void sizeSections();
};

}  // namespace vimanam
