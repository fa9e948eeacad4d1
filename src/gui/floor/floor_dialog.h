#pragma once

#include <QWidget>

#include <memory>
#include <string>
#include <vector>

#include "app/play/game_choice.h"
#include "classroom/shell_class.h"
#include "gui/dialogs/dialog.h"
class QLineEdit;

namespace Ui {
class FloorDialogForm;
}

namespace vimanam {

/// Chooses the teams, the minutes and the cards of Human Amdavad.
class FloorDialog : public Dialog {
    Q_OBJECT

public:
    FloorDialog(const ShellClass& shellClass, bool canResume, QWidget* parent);
    ~FloorDialog() override;

signals:
    void chosen(const vimanam::GameChoice& choice);
    void paperWanted(int teams);
    void resumeWanted();

protected:
    void accept() override;

private:
    void showTeams();

    std::unique_ptr<Ui::FloorDialogForm> ui_;
    GameChoice choice_;
    std::vector<std::string> children_;
    /// With every child in a team, as the game will have them.
    std::vector<SeatSetup> shownSeats_;
    std::vector<QLineEdit*> names_;
    std::vector<QWidget*> coins_;
};

}  // namespace vimanam
