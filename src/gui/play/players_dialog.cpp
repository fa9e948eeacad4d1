#include "gui/play/players_dialog.h"

#include "ui_players_dialog.h"

namespace vimanam {

PlayersDialog::PlayersDialog(AppModel& model, QWidget* parent) : Dialog(parent), model_(model) {
    Ui::PlayersDialogForm form;
    form.setupUi(this);
    editor_ = form.seats;
    editor_->setCoached(model.preferences().coached);
    editor_->setSeats(model.controller().match().setup().seats);
    finishSetup(880);
    connect(&model.controller(), &Controller::replaced, this, &Dialog::dismiss);
}

void PlayersDialog::accept() {
    dismiss();
    model_.settings().change([this](Preferences& now) { now.coached = editor_->coached(); });
    model_.controller().setSeats(editor_->seats());
}

}  // namespace vimanam
