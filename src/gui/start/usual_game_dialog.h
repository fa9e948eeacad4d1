#pragma once

#include <memory>

#include "app/storage/settings.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class UsualGameDialogForm;
}

namespace vimanam {

/// The few choices that most people change: the length, the level and the names of the games that
/// the start screen begins. Cancelling changes nothing.
class UsualGameDialog : public Dialog {
    Q_OBJECT

public:
    UsualGameDialog(Settings& settings, QWidget* parent);
    ~UsualGameDialog() override;

protected:
    void accept() override;

private:
    void choosePreset(std::string_view preset);

    Settings& settings_;
    std::unique_ptr<Ui::UsualGameDialogForm> ui_;
    /// A person against the computer.
    GameChoice choice_;
    QString friendName_;
};

}  // namespace vimanam
