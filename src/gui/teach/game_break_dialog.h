#pragma once

#include <QWidget>

#include "gui/dialogs/dialog.h"
#include "gui/widgets/choice_list.h"

namespace vimanam {

/// Lets a clicker out of a lesson's game, which would otherwise use both of its buttons to the end.
class GameBreakDialog : public Dialog {
    Q_OBJECT

public:
    explicit GameBreakDialog(QWidget* parent);

signals:
    /// Forward is 1, and back is -1.
    void turnWanted(int direction);

private:
    void choose(int number);
    void takeMarked();

    ChoiceList* choices_;
};

}  // namespace vimanam
