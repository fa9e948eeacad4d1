#pragma once

#include <QWidget>

#include "gui/navigation/navigator.h"

class QAction;
class QMainWindow;

namespace vimanam {

/// The two switches that are always one click away, for the corner of the menu bar.
class CornerSwitches : public QWidget {
    Q_OBJECT

public:
    CornerSwitches(QAction* throwTable, QAction* sound, const Navigator& navigator,
                   QWidget* parent);

    /// A menu bar that the system draws, as on macOS, has no corner. There they get a bar of their
    /// own.
    void putIn(QMainWindow& window);
};

}  // namespace vimanam
