#pragma once

#include "app/app_model.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

/// Who won the game in hand and how, with the offer of a rematch.
class SummaryDialog : public Dialog {
    Q_OBJECT

public:
    SummaryDialog(AppModel& model, QWidget* parent);

    [[nodiscard]] bool coversGame() const override { return false; }

signals:
    void rematchWanted();
    void reviewWanted();
    void newGameWanted();

protected:
    void accept() override;
    /// A key that was meant for the game must not start another, so the first Enter only points.
    void confirm() override;

private:
    AppModel& model_;
};

}  // namespace vimanam
