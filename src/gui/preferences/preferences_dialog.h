#pragma once

#include <QList>

#include "gui/dialogs/dialog.h"

class QAction;
class QMenu;

namespace vimanam {

/// The commonest preferences in one place. Each control stands for actions of the menus, so it
/// applies at once and never disagrees with them.
class PreferencesDialog : public Dialog {
    Q_OBJECT

public:
    /// Each menu is a choice of one of its actions. The switches are checkable.
    PreferencesDialog(const QList<QMenu*>& choices, const QList<QAction*>& switches,
                      QWidget* parent);
};

}  // namespace vimanam
