#include "gui/theme/style_upkeep.h"

#include <QApplication>
#include <QComboBox>
#include <QStyle>
#include <QStyledItemDelegate>

namespace vimanam {

StyleUpkeep::StyleUpkeep(QWidget* window) : QObject(window) {
    // Qt caches rules for each viewport and pop-up list by its address, and never drops them.
    // This empties the whole cache, which fills again as widgets are drawn.
    sweep_.setSingleShot(true);
    connect(&sweep_, &QTimer::timeout, window, [window] {
        window->style()->unpolish(qApp);
        window->style()->polish(qApp);
    });
    qApp->installEventFilter(this);
}

bool StyleUpkeep::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::DeferredDelete && watched->isWidgetType()) {
        sweep_.start();
    } else if (event->type() == QEvent::Polish) {
        if (auto* const box = qobject_cast<QComboBox*>(watched)) {
            // The delegate that a box is born with ignores the style sheet.
            box->setItemDelegate(new QStyledItemDelegate(box));
        }
    }
    return false;
}

}  // namespace vimanam
