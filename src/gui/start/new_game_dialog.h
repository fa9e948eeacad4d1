#pragma once

#include <array>
#include <memory>
#include <utility>

#include "app/app_model.h"
#include "gui/dialogs/dialog.h"

class QPushButton;

namespace Ui {
class NewGameDialogForm;
}

namespace vimanam {

/// Chooses a game, its rules and its players, from a proposal. Cancelling changes nothing.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(AppModel& model, GameChoice proposal, QWidget* parent);
    ~NewGameDialog() override;

    [[nodiscard]] bool hangsFromTop() const override { return true; }

protected:
    void accept() override;

private:
    void addGameButtons();
    void choosePreset(std::string_view preset);
    void chooseSeatCount(int count);
    void showGame();
    void showSeats();
    void showFirst();
    /// What depends on both the rules and the seats.
    void showSetup();
    void showFolds();
    /// Each button that unfolds a part of the form, with that part.
    [[nodiscard]] std::array<std::pair<QPushButton*, QWidget*>, 2> folds() const;
    void orderFocus();

    AppModel& model_;
    std::unique_ptr<Ui::NewGameDialogForm> ui_;
    GameChoice choice_;
};

}  // namespace vimanam
