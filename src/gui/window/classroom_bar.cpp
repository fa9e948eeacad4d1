#include "gui/window/classroom_bar.h"

#include <QHBoxLayout>

#include "gui/input/command.h"
#include "gui/widgets/fitted_button.h"

namespace vimanam {

ClassroomBar::ClassroomBar(const QList<QAction*>& commands, const Navigator& navigator,
                           const Controller& controller, const Settings& settings)
    : QToolBar(tr("Classroom"), navigator.window()),
      navigator_(navigator),
      controller_(controller),
      settings_(settings) {
    setMovable(false);
    // A tool bar's own buttons would not share out its width.
    auto* const row = new QHBoxLayout(new QWidget(this));
    row->setContentsMargins({});
    for (QAction* const command : commands) {
        auto* const button = new FittedButton;
        button->setObjectName(command->objectName() + "Button");
        button->setText(command->iconText());
        button->setProperty("role", "tool");
        button->setFocusPolicy(Qt::TabFocus);
        bindButton(button, command);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    addWidget(row->parentWidget());
    connect(&navigator, &Navigator::changed, this, &ClassroomBar::refresh);
    connect(&controller, &Controller::changed, this, &ClassroomBar::refresh);
    connect(&settings, &Settings::changed, this, &ClassroomBar::refresh);
}

void ClassroomBar::refresh() {
    // Other pages and dialogs need the room, but a card or a ranking must not move the board.
    const bool bare = navigator_.dialogs().top() == nullptr ||
                      (navigator_.isAtGame() &&
                       (controller_.isHeld(Hold::Challenge) || controller_.isHeld(Hold::TimeUp)));
    setVisible(settings_.preferences().classroom && bare && !navigator_.current().isLed() &&
               (navigator_.isAtGame() || navigator_.isAtHub() || navigator_.isAtStart()));
}

}  // namespace vimanam
