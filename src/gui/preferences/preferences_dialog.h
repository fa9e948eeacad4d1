#pragma once

#include <QList>

#include "gui/dialogs/dialog.h"

class QAction;
class QMenu;

namespace vimanam {

/// The commonest preferences in one place. Each control triggers the same command as the menus do.
class PreferencesDialog : public Dialog {
    Q_OBJECT

public:
    /// Each menu is a choice of one of its commands. The switches are checkable.
    PreferencesDialog(const QList<QMenu*>& choices, const QList<QAction*>& switches,
                      QWidget* parent);

    [[nodiscard]] bool isAside() const override { return true; }
};

}  // namespace vimanam
