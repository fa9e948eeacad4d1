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
    void reviewWanted();
    void newGameWanted();

protected:
    void accept() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    AppModel& model_;
};

}  // namespace vimanam
