#include "gui/teach/game_break_dialog.h"

#include <QMetaObject>

#include <vector>

#include "gui/input/command.h"
#include "ui_game_break_dialog.h"

namespace vimanam {

GameBreakDialog::GameBreakDialog(QWidget* parent) : Dialog(parent) {
    Ui::GameBreakDialogForm form;
    form.setupUi(this);
    choices_ = form.choices;
    std::vector<Choice> choices;
    for (const QString& text :
         {tr("Go on with the lesson"), tr("Keep playing"), tr("Go back in the lesson")}) {
        choices.push_back({static_cast<int>(choices.size()) + 1, text, text});
    }
    choices_->setChoices(choices);
    finishSetup(560, {.title = form.title});
    connect(choices_, &ChoiceList::picked, this, &GameBreakDialog::choose);
    addNumberCommands(this, this, &GameBreakDialog::choose);
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &GameBreakDialog::takeMarked);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, choices_, &ChoiceList::focusNext);
    // After the host has given the dialog itself the focus.
    QMetaObject::invokeMethod(choices_, &ChoiceList::focusNext, Qt::QueuedConnection);
}

void GameBreakDialog::takeMarked() {
    choose(choices_->focused().value_or(1));
}

void GameBreakDialog::choose(int number) {
    if (number >= 1 && number <= 3) {
        dismiss();
        if (number != 2) {
            emit turnWanted(2 - number);
        }
    }
}

}  // namespace vimanam
