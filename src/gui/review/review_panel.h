#pragma once

#include <QFrame>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>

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
    /// The better move and the one played, or none.
    void marked(const std::vector<vimanam::Move>& moves);
    void retryWanted();

private:
    void startWork();
    void showReview(Review review);
    void showMoment();
    void lookAtMistake(int number);
    void leave();
    void finish();
    [[nodiscard]] QString luckReport() const;

    Controller& controller_;
    std::unique_ptr<Ui::ReviewPanelForm> ui_;
    BackgroundJob job_;
    QTimer progressTimer_;
    std::optional<Review> review_;
};

}  // namespace vimanam
