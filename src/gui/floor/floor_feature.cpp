#include "gui/floor/floor_feature.h"

#include <QMetaObject>

#include <optional>

#include "app/app_model.h"
#include "app/play/controller.h"
#include "gui/floor/floor_banner.h"
#include "gui/floor/floor_dialog.h"
#include "gui/floor/ranking_dialog.h"

namespace vimanam {

FloorFeature::FloorFeature(Navigator& navigator, AppModel& model, BoardHost& board)
    : Feature(navigator),
      model_(model),
      clock_(model.controller()),
      finish_(add({"finishFloorGame"}, this, &FloorFeature::finish)) {
    board.addBelowBoard(new FloorBanner(model.controller(), clock_, finish_, navigator.window()));
    // Queued, so that a dialog is never opened while others are being closed.
    connect(&clock_, &FloorClock::changed, this, &FloorFeature::refresh, Qt::QueuedConnection);
}

void FloorFeature::showSetUp() {
    model_.classBook().takeUpToday();
    const std::optional<std::string> waiting =
        model_.gameOfClass().waiting([](const Setup& setup) { return setup.floor.has_value(); });
    const auto* const dialog =
        navigator().dialogs().open<FloorDialog>(model_.classBook().current(), waiting.has_value());
    connect(dialog, &FloorDialog::resumeWanted, this,
            [this, waiting] { emit resumeWanted(*waiting); });
    connect(dialog, &FloorDialog::chosen, &model_, &AppModel::start);
    connect(dialog, &FloorDialog::paperWanted, this, &FloorFeature::paperWanted);
}

void FloorFeature::finish() {
    if (clock_.isOnFloor()) {
        clock_.secondsLeft() > 0 ? clock_.setSecondsLeft(0) : showRanking();
    }
}

void FloorFeature::refresh() {
    const Controller& controller = model_.controller();
    const bool isTimeUp = controller.isHeld(Hold::TimeUp);
    finish_->setEnabled(clock_.isOnFloor() && !controller.match().state().isOver() &&
                        (clock_.secondsLeft() > 0 || isTimeUp));
    hasRanked_ = hasRanked_ && isTimeUp;
    if (!hasRanked_ && controller.phase() == Phase::Held && controller.isHeldOnlyBy(Hold::TimeUp)) {
        hasRanked_ = true;
        QMetaObject::invokeMethod(this, &FloorFeature::showRanking, Qt::QueuedConnection);
    }
}

void FloorFeature::showRanking() {
    if (!clock_.isOnFloor() || !navigator().isPlaying()) {
        return;
    }
    const auto* const dialog =
        navigator().dialogs().open<RankingDialog>(model_.controller().match());
    connect(dialog, &RankingDialog::finished, this, &FloorFeature::finished);
    connect(dialog, &RankingDialog::moreTimeWanted, this,
            [this](int minutes) { clock_.setSecondsLeft(minutes * 60); });
}

}  // namespace vimanam
