#pragma once

#include "app/app_model.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

class SeatEditor;

/// Changes who plays the seats of the game in hand.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(AppModel& model, QWidget* parent);

protected:
    void accept() override;

private:
    AppModel& model_;
    SeatEditor* editor_ = nullptr;
};

}  // namespace vimanam
