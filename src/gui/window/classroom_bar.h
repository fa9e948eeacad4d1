#pragma once

#include <QList>
#include <QToolBar>

#include "app/storage/settings.h"
#include "gui/navigation/navigator.h"

namespace vimanam {

/// The lesson's commands, large and low. It shows in classroom mode, under the start screen, the
/// Classroom screen and a game that no lesson leads.
class ClassroomBar : public QToolBar {
    Q_OBJECT

public:
    ClassroomBar(const QList<QAction*>& commands, const Navigator& navigator,
                 const Controller& controller, const Settings& settings);

private:
    void refresh();

    const Navigator& navigator_;
    const Controller& controller_;
    const Settings& settings_;
};

}  // namespace vimanam
