#include "gui/platform/screen_reader.h"

#include <QAccessible>
#include <QWidget>

namespace vimanam {

void announceAsName(QWidget& widget, const QString& words) {
    if (words == widget.accessibleName()) {
        return;
    }
    widget.setAccessibleName(words);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    if (widget.hasFocus()) {
        return;  // Here alone the change of name is spoken, so it would be said twice.
    }
#endif
    QAccessibleAnnouncementEvent announcement(&widget, words);
    QAccessible::updateAccessibility(&announcement);
#endif
}

}  // namespace vimanam
