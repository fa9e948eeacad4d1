#include "gui/widgets/tick_list.h"

#include <QListWidget>
#include <QListWidgetItem>

#include <algorithm>

#include "gui/theme/look.h"

namespace vimanam {

QListWidgetItem& addTickRow(QListWidget& list, const QString& text, bool ticked) {
    constexpr int longestShown = 200;
    auto* const item = new QListWidgetItem(text.left(longestShown), &list);
    item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    item->setSizeHint({0, std::max(44, Look::of(&list).scaled(32))});
    return *item;
}

std::vector<int> tickedRows(const QListWidget& list) {
    std::vector<int> rows;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            rows.push_back(row);
        }
    }
    return rows;
}

}  // namespace vimanam
