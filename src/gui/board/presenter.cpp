#include "gui/board/presenter.h"

#include <QScopedValueRollback>

#include <array>

#include "gui/board/board_view.h"
#include "gui/board/dice_mat.h"

namespace vimanam {

Presenter::Presenter(Controller& controller, const Settings& settings)
    : controller_(controller), settings_(settings) {
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Presenter::tick);
    connect(&controller, &Controller::announced, this, &Presenter::present);
    connect(&controller, &Controller::interrupted, this, &Presenter::showOutright);
}

void Presenter::drawOn(BoardView& board, DiceMat& mat) const {
    connect(this, &Presenter::frameChanged, &board, [this, &board, &mat] {
        if (!controller_.hasGame()) {
            board.setGame(nullptr, {});
            return;
        }
        const Match& match = controller_.match();
        const std::vector<Colour> colours = coloursOf(match.setup());
        board.setGame(match.sharedRules(), colours);
        board.setFrame(frame_);
        mat.setGame(match.sharedRules(), colours);
        mat.setFrame(frame_.dice);
    });
}

void Presenter::playCarried(Move move) {
    const QScopedValueRollback carrying(carried_, true);
    controller_.play(move);
}

void Presenter::present(const Announcement& announcement) {
    ticket_ = announcement.ticket;
    timeline_.emplace(controller_.match().rules(), announcement,
                      restingFrame(controller_.match(), controller_.shown()), carried_);
    if (settings_.preferences().reducedMotion) {
        timeline_->removeMotion();
    }
    beatsStruck_ = 0;
    clock_.start();
    ticker_.start();
    tick();
}

void Presenter::tick() {
    static constexpr std::array rates{0.55, 1.0, 2.4};
    const Speed speed = settings_.preferences().speed;
    if (speed != Speed::Instant && timeline_) {
        const double time =
            static_cast<double>(clock_.elapsed()) * rates[static_cast<std::size_t>(speed)];
        strikeUpTo(time);
        if (time < timeline_->duration()) {
            show(timeline_->at(time));
            return;
        }
    }
    hurry();
}

void Presenter::strikeUpTo(double time) {
    if (!timeline_) {
        return;
    }
    int start = 0;
    std::size_t index = 0;
    for (const Timeline::Beat& beat : timeline_->beats()) {
        const bool lands = beat.motion == Timeline::Motion::Hop && beat.frame.flight;
        if (index++ == beatsStruck_ && time >= start + (lands ? beat.duration : 0)) {
            ++beatsStruck_;
            emit struck(beat.motion);
        }
        start += beat.duration;
    }
}

void Presenter::hurry() {
    if (!timeline_) {
        return;
    }
    timeline_.reset();
    ticker_.stop();
    const Match& match = controller_.match();
    show(restingFrame(match, match.cursor()));
    controller_.finishShowing(ticket_);
}

void Presenter::showOutright() {
    timeline_.reset();
    ticker_.stop();
    frame_ =
        controller_.hasGame() ? restingFrame(controller_.match(), controller_.shown()) : Frame{};
    emit frameChanged();
}

void Presenter::show(const Frame& frame) {
    if (frame != frame_) {
        frame_ = frame;
        emit frameChanged();
    }
}

}  // namespace vimanam
