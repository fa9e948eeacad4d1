#include "gui/dialogs/sheet_table.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "app/classroom/sheet_model.h"
#include "gui/input/command.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

class SheetDelegate : public QStyledItemDelegate {
public:
    explicit SheetDelegate(QTableView* table) : QStyledItemDelegate(table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = Look::of(table_);
        const Theme& theme = look.theme();
        const bool isUsed = index.data(SheetModel::usedRole).toBool();
        const bool isDoubtful = index.data(SheetModel::doubtfulRole).toBool();
        painter->save();
        painter->fillRect(option.rect, isDoubtful ? theme.accent
                                       : isUsed   ? theme.guideTint
                                                  : theme.card);
        if (index == table_->currentIndex() && table_->hasFocus()) {
            drawCard(*painter, option.rect, Qt::transparent, theme.ink, 3);
        }
        drawElided(*painter, option.rect.adjusted(8, 0, -6, 0), index.data().toString(),
                   look.font(15),
                   isDoubtful ? theme.onAccent
                   : isUsed   ? theme.ink
                              : theme.softInk);
        painter->restore();
    }

private:
    QTableView* table_;
};

}  // namespace

SheetTable::SheetTable(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new SheetDelegate(this));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    for (QHeaderView* const header : {horizontalHeader(), verticalHeader()}) {
        header->setProperty("role", "marks");
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->viewport()->setCursor(Qt::PointingHandCursor);
        const Axis axis = header == verticalHeader() ? Axis::Rows : Axis::Columns;
        connect(header, &QHeaderView::sectionClicked, this,
                [this, axis](int index) { offerMarks({axis, index}); });
    }
    addCommand(this, {.keys = {Qt::Key_Space, Qt::Key_Menu}}, this, &SheetTable::offerCellMarks);
    connect(this, &QTableView::clicked, this, &SheetTable::offerCellMarks);
    connect(&Look::of(this), &Look::changed, this, &SheetTable::sizeSections);
}

void SheetTable::setSheet(SheetModel& sheet) {
    sheet_ = &sheet;
    setModel(&sheet);
    setCurrentIndex(sheet.index(0, 0));
    connect(&sheet, &SheetModel::marked, this, &SheetTable::sizeSections);
    sizeSections();
}

void SheetTable::showLine(Line line) {
    setCurrentIndex(line.axis == Axis::Rows ? model()->index(line.index, 0)
                                            : model()->index(0, line.index));
    scrollTo(currentIndex());
}

QSize SheetTable::sizeHint() const {
    const int rows =
        std::max(verticalHeader()->length(), 3 * verticalHeader()->defaultSectionSize());
    return {0, horizontalHeader()->sizeHint().height() + rows + Look::of(this).scaled(44)};
}

void SheetTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    sizeSections();
}

void SheetTable::sizeSections() {
    constexpr int rowsMeasured = 30;
    constexpr int margin = 20;
    if (sheet_ == nullptr) {
        return;
    }
    const Look& look = Look::of(this);
    const QFontMetrics metrics(look.font(15));
    verticalHeader()->setDefaultSectionSize(look.scaled(32));
    // Every column shows its mark. The room that is left goes to those with more to show.
    std::vector<int> least;
    std::vector<int> more;
    for (int column = 0; column < sheet_->columnCount(); ++column) {
        int widest = 0;
        for (int row = 0; row < std::min(rowsMeasured, sheet_->rowCount()); ++row) {
            widest = std::max(
                widest,
                metrics.horizontalAdvance(sheet_->index(row, column).data().toString()) + margin);
        }
        least.push_back(std::max(horizontalHeader()->sectionSizeHint(column),
                                 std::min(widest, look.scaled(70))));
        more.push_back(std::clamp(widest - least.back(), 0, look.scaled(500)) + 1);
    }
    const int room =
        std::max(0, viewport()->width() - std::accumulate(least.begin(), least.end(), 0));
    const int wanted = std::accumulate(more.begin(), more.end(), 0);
    const int spare = std::max(0, room - wanted) / std::max(1, sheet_->columnCount());
    for (int column = 0; column < sheet_->columnCount(); ++column) {
        setColumnWidth(
            column, least[column] + std::min(more[column], more[column] * room / wanted) + spare);
    }
}

QMenu& SheetTable::newMenu() {
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

void SheetTable::offerMarks(Line line) {
    QMenu& menu = newMenu();
    fillMenu(menu, line);
    menu.popup(viewport()->mapToGlobal(line.axis == Axis::Rows
                                           ? QPoint(0, rowViewportPosition(line.index))
                                           : QPoint(columnViewportPosition(line.index), 0)));
}

void SheetTable::offerCellMarks() {
    if (!currentIndex().isValid()) {
        return;
    }
    QMenu& menu = newMenu();
    for (const auto& [line, title] :
         {std::pair{Line{Axis::Rows, currentIndex().row()}, tr("Mark &row %1 as")},
          std::pair{Line{Axis::Columns, currentIndex().column()}, tr("Mark &column %1 as")}}) {
        fillMenu(*menu.addMenu(title.arg(QString::fromStdString(lineName(sheet_->sheet(), line)))),
                 line);
    }
    menu.popup(viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
}

void SheetTable::fillMenu(QMenu& menu, Line line) {
    auto* const group = new QActionGroup(&menu);
    for (const Mark mark : sheet_->marksFor(line)) {
        QAction* const action = menu.addAction(sheet_->markText(mark), this,
                                               [this, line, mark] { sheet_->setMark(line, mark); });
        action->setCheckable(true);
        action->setChecked(mark == sheet_->marks().of(line));
        group->addAction(action);
    }
    if (sheet_->kind() == SheetKind::Cards || line.axis == sheet_->marks().recordAxis) {
        return;
    }
    menu.addSeparator();
    QMenu* const runs = menu.addMenu(tr("This and the next ones"));
    for (const auto& [kind, text] :
         {std::pair{MarkRun::Rising, tr("0, 1, 2… mouths up")},
          std::pair{MarkRun::Falling, tr("0, 1, 2… mouths down")},
          std::pair{MarkRun::BySquares, tr("Squares moved: 1, 2, 3… and last no mouths up")},
          std::pair{MarkRun::Throws, tr("One throw each")}}) {
        runs->addAction(text, this, [this, line, run = kind] { sheet_->markRun(line, run); });
    }
}

}  // namespace vimanam
