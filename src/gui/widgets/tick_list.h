#pragma once

#include <QString>

#include <vector>
class QListWidget;
class QListWidgetItem;

namespace vimanam {

/// Adds a row of plain text with a tick box, tall enough for a finger.
QListWidgetItem& addTickRow(QListWidget& list, const QString& text, bool ticked);
[[nodiscard]] std::vector<int> tickedRows(const QListWidget& list);

}  // namespace vimanam
