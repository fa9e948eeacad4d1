#pragma once

#include <QWidget>

#include "gui/navigation/navigator.h"

class QAction;

namespace vimanam {

/// The two switches that are always one click away, for the corner of the menu bar.
class CornerSwitches : public QWidget {
    Q_OBJECT

public:
    CornerSwitches(QAction* throwTable, QAction* sound, const Navigator& navigator,
                   QWidget* parent);
};

}  // namespace vimanam
