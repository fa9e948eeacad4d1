#pragma once

#include "app/play/controller.h"
#include "app/storage/settings.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

class SeatEditor;

/// Changes who plays the seats of the game in hand.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(Controller& controller, Settings& settings, QWidget* parent);

protected:
    void accept() override;

private:
    Controller& controller_;
    Settings& settings_;
    SeatEditor* editor_ = nullptr;
};

}  // namespace vimanam
