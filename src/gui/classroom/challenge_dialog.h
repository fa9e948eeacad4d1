#pragma once

#include <QTimer>

#include <memory>

#include "app/classroom/challenger.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class ChallengeDialogForm;
}

namespace vimanam {

/// The card that the game waits for, with its countdown. The teacher judges it, whatever the
/// clock says.
class ChallengeDialog : public Dialog {
    Q_OBJECT

public:
    /// The challenger must have a card.
    ChallengeDialog(Challenger& challenger, const Match& match, QWidget* parent);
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
    /// The clicker's buttons show the answer first, and then judge.
    void revealOrPass();
    void revealOrFail();

    Challenger& challenger_;
    Card card_;
    std::unique_ptr<Ui::ChallengeDialogForm> ui_;
    QTimer clock_;
    int secondsLeft_;
};

}  // namespace vimanam
