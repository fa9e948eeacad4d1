#pragma once

#include <QFrame>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>

#include "ai/exercise.h"
#include "ai/review.h"
#include "app/play/background_job.h"
#include "app/play/controller.h"

namespace Ui {
class ReviewPanelForm;
}

namespace vimanam {

/// Takes the side panel's place to go over the game in hand, which waits meanwhile. It deletes
/// itself when it is closed or the game changes.
class ReviewPanel : public QFrame {
    Q_OBJECT

public:
    ReviewPanel(Controller& controller, QWidget* parent);
    ~ReviewPanel() override;

signals:
    /// The move to light on the board, if any.
    void marked(std::optional<vimanam::Move> move);
    void retryWanted(const vimanam::Exercise& exercise);

private:
    void startWork();
    void showReview(Review review);
    void showFigures();
    void listMistakes();
    void showMoment();
    void showMistake(const Mistake& mistake);
    void showChances();
    void lookAtMistake(int number);
    void reveal();
    void leave();
    void finish();

    Controller& controller_;
    std::unique_ptr<Ui::ReviewPanelForm> ui_;
    BackgroundJob job_;
    QTimer progressTimer_;
    /// People's mistakes come before the computer's.
    std::optional<Review> review_;
    /// The action whose better move has been asked for.
    std::optional<int> revealed_;
};

}  // namespace vimanam
