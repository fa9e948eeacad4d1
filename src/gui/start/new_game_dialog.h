#pragma once

#include <map>
#include <memory>

#include "app/app_model.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class NewGameDialogForm;
}

namespace vimanam {

class TileButton;

/// Chooses a game, its rules and its players, from a proposal. Cancelling changes nothing.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(AppModel& model, GameChoice proposal, QWidget* parent);
    ~NewGameDialog() override;

protected:
    void accept() override;

private:
    void addGameButtons();
    void choosePreset(std::string_view preset);
    void chooseSeatCount(int count);
    void showGame();
    void showSeats();
    void showFirst();
    void showHouseRuleState();
    void orderFocus();

    AppModel& model_;
    std::unique_ptr<Ui::NewGameDialogForm> ui_;
    GameChoice choice_;
    std::map<const Preset*, TileButton*> tiles_;
};

}  // namespace vimanam
