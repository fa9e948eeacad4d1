#include "gui/play/players_dialog.h"

#include "ui_players_dialog.h"

namespace vimanam {

PlayersDialog::PlayersDialog(Controller& controller, Settings& settings, QWidget* parent)
    : Dialog(parent), controller_(controller), settings_(settings) {
    Ui::PlayersDialogForm form;
    form.setupUi(this);
    editor_ = form.seats;
    editor_->setCoached(settings.preferences().coached);
    editor_->setSeats(controller.match().setup().seats);
    finishSetup(
        880,
        {.title = form.title, .accept = form.accept, .cancel = form.cancel, .scroll = form.scroll});
    connect(&controller, &Controller::replaced, this, &Dialog::dismiss);
}

void PlayersDialog::accept() {
    dismiss();
    settings_.change([this](Preferences& now) { now.coached = editor_->coached(); });
    controller_.setSeats(editor_->seats());
}

}  // namespace vimanam
