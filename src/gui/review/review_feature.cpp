#include "gui/review/review_feature.h"

#include "gui/review/review_panel.h"

namespace vimanam {

ReviewFeature::ReviewFeature(Navigator& navigator, Controller& controller, BoardHost& board)
    : Feature(navigator), controller_(controller), board_(board) {
    commands_.review = add({"review", tr("&Review the game"), {Qt::CTRL | Qt::Key_R}}, this,
                           &ReviewFeature::showReview);
    connect(&controller, &Controller::changed, this, &ReviewFeature::refresh);
}

void ReviewFeature::refresh() {
    commands_.review->setEnabled(navigator().isPlaying() && controller_.match().cursor() > 0);
}

void ReviewFeature::showReview() {
    navigator().dialogs().dismissAll();
    if (panel_) {
        return;
    }
    auto* const panel = new ReviewPanel(controller_, &navigator().current());
    panel_ = panel;
    connect(panel, &ReviewPanel::retryWanted, this, &ReviewFeature::retryWanted);
    connect(panel, &ReviewPanel::marked, this,
            [this](std::optional<Move> move) { board_.setMarkedMove(move); });
    connect(
        panel, &QObject::destroyed, this, [this] { board_.setMarkedMove(std::nullopt); },
        Qt::QueuedConnection);
    board_.replacePanel(panel);
    panel->setFocus();
}

}  // namespace vimanam
