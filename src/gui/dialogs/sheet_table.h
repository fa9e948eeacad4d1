#pragma once

#include <QTableView>

#include "classroom/marks.h"

class QMenu;

namespace vimanam {

class SheetModel;

/// Shows a SheetModel. A click on a header offers that line's marks, and Space those of the cell.
class SheetTable : public QTableView {
    Q_OBJECT

public:
    explicit SheetTable(QWidget* parent);

    /// Call once.
    void setSheet(SheetModel& sheet);
    /// Scrolls to the line.
    void showLine(Line line);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void sizeSections();
    void offerMarks(Line line);
    void offerCellMarks();
    void fillMenu(QMenu& menu, Line line);
    [[nodiscard]] QMenu& newMenu();

    SheetModel* sheet_ = nullptr;
};

}  // namespace vimanam
