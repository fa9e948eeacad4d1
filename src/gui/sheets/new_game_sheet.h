#pragma once

#include <memory>

#include "app/app_model.h"
#include "gui/sheets/sheet.h"

namespace Ui {
class NewGameSheetForm;
}

namespace vimanam {

/// Chooses a game, its rules and its players, from a proposal. Cancelling changes nothing.
class NewGameSheet : public Sheet {
    Q_OBJECT

public:
    NewGameSheet(AppModel& model, GameChoice proposal, QWidget* parent);
    ~NewGameSheet() override;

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
    std::unique_ptr<Ui::NewGameSheetForm> ui_;
    GameChoice choice_;
};

}  // namespace vimanam
