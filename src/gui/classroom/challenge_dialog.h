#pragma once

#include <QTimer>

#include <memory>

#include "app/classroom/challenger.h"
#include "app/play/controller.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class ChallengeDialogForm;
}

namespace vimanam {

/// The card that the game waits for, with its countdown. The teacher starts the clock, and judges
/// it whatever the clock says.
class ChallengeDialog : public Dialog {
    Q_OBJECT

public:
    /// The challenger must have a card.
    ChallengeDialog(Challenger& challenger, Controller& controller, QWidget* parent);
    ~ChallengeDialog() override;

    [[nodiscard]] QSize wantedSize() const override;

protected:
    /// It would only bring the card back, since the game waits for it.
    void cancel() override {}
    /// Stops the clock, since nobody can read a card that Help has covered.
    void hideEvent(QHideEvent* event) override;

private:
    void showClock();
    void reveal();
    void toggleClock();
    /// The clicker's forward button starts the clock, shows the answer and then judges. Back skips
    /// the clock.
    void revealOrPass();
    void stopOrFail();

    Challenger& challenger_;
    Card card_;
    std::unique_ptr<Ui::ChallengeDialogForm> ui_;
    QTimer clock_;
    int secondsLeft_;
    bool hasBegun_ = false;
};

}  // namespace vimanam
