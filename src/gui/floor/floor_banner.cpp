#include "gui/floor/floor_banner.h"

#include <QAction>

#include "app/wording/sentences.h"
#include "gui/input/command.h"
#include "ui_floor_banner.h"

namespace vimanam {

FloorBanner::FloorBanner(const Controller& controller, const FloorClock& clock, QAction* finish,
                         QWidget* parent)
    : QFrame(parent),
      controller_(controller),
      clock_(clock),
      ui_(std::make_unique<Ui::FloorBannerForm>()) {
    ui_->setupUi(this);
    ui_->walk->setLines(2.1);
    bindButton(ui_->finish, finish);
    connect(&clock, &FloorClock::changed, this, &FloorBanner::follow);
    follow();
}

FloorBanner::~FloorBanner() = default;

void FloorBanner::follow() {
    setVisible(clock_.isOnFloor());
    if (!clock_.isOnFloor()) {
        return;
    }
    // A move is told as soon as it is chosen, since the children have further to go than the piece.
    ui_->walk->setText(walkText(controller_.match(), controller_.phase() == Phase::Browsing
                                                         ? controller_.shown()
                                                         : controller_.match().cursor()));
    const bool isOver = controller_.isHeld(Hold::TimeUp);
    ui_->timeLeft->setText(clock_.secondsLeft() > 0
                               ? clockText(clock_.secondsLeft())
                               : (isOver ? tr("Time is up!") : tr("Last round")));
    ui_->finish->setText(clock_.secondsLeft() > 0 ? tr("End early") : tr("Ranking"));
}

}  // namespace vimanam
