#include "gui/classroom/challenge_dialog.h"

#include "app/learn/lesson.h"
#include "app/wording/narrator.h"
#include "core/match.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "ui_challenge_dialog.h"

namespace vimanam {

ChallengeDialog::ChallengeDialog(Challenger& challenger, Controller& controller, QWidget* parent)
    : Dialog(parent),
      challenger_(challenger),
      card_(*challenger.card()),
      ui_(std::make_unique<Ui::ChallengeDialogForm>()),
      secondsLeft_(card_.seconds) {
    ui_->setupUi(this);
    const Match& match = controller.match();
    const Narrator narrator(match);
    const QStringList titles{tr("A puzzle for %1"), tr("A task for %1"), tr("A question for %1")};
    ui_->title->setText(filled(titles[static_cast<int>(card_.kind)],
                               {narrator.name(match.state().position.mover())}));
    ui_->stake->setText(sentences(
        {narrator.throwReport(match.cursor() - 1), tr("Do this in time, or lose the move.")}));
    ui_->card->ask(lessonWords(card_.text), lessonWords(card_.answer));
    ui_->reveal->setEnabled(!card_.answer.empty());
    if (card_.kind == CardKind::Task) {
        ui_->reveal->setText(tr("Show what counts"));
    }
    ui_->timeLeft->setMaximum(card_.seconds);
    finishSetup(740, {.title = ui_->title});
    setAccessibleDescription(lessonWords(card_.text));
    // No button has the focus, so that a key meant for the throw judges nothing.
    setFocusPolicy(Qt::ClickFocus);

    clock_.setInterval(1000);
    connect(&clock_, &QTimer::timeout, this, [this] {
        if (--secondsLeft_ == 0) {
            clock_.stop();
        }
        showClock();
    });
    connect(ui_->pause, &QPushButton::clicked, this, &ChallengeDialog::toggleClock);
    connect(ui_->reveal, &QPushButton::clicked, this, &ChallengeDialog::reveal);
    connect(ui_->done, &QPushButton::clicked, this, [this] { challenger_.judge(true); });
    connect(ui_->failed, &QPushButton::clicked, this, [this] { challenger_.judge(false); });
    connect(ui_->stop, &QPushButton::clicked, &challenger, &Challenger::stop);
    connect(&challenger, &Challenger::changed, this, [this] {
        if (challenger_.card() == nullptr || *challenger_.card() != card_) {
            dismiss();
        }
    });
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &ChallengeDialog::revealOrPass);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &ChallengeDialog::stopOrFail);
    const Toss* const toss = std::get_if<Toss>(&match.action(match.cursor() - 1));
    Command* const correct =
        addCommand(this, {.keys = {Qt::Key_Backspace}}, &controller, &Controller::correctThrow);
    correct->setEnabled(toss != nullptr && toss->real && controller.canCorrectThrow());
    bindButton(ui_->wrongThrow, correct);
    ui_->wrongThrow->setVisible(correct->isEnabled());
    connect(ui_->swap, &QPushButton::clicked, &challenger, &Challenger::swapCard);
    showClock();
}

ChallengeDialog::~ChallengeDialog() = default;

QSize ChallengeDialog::wantedSize() const {
    return {Look::of(this).scaled(740), Look::of(this).scaled(480)};
}

void ChallengeDialog::toggleClock() {
    hasBegun_ = true;
    clock_.isActive() ? clock_.stop() : clock_.start();
    showClock();
}

void ChallengeDialog::revealOrPass() {
    if (!hasBegun_) {
        toggleClock();
        return;
    }
    ui_->reveal->isEnabled() ? reveal() : challenger_.judge(true);
}

void ChallengeDialog::stopOrFail() {
    if (hasBegun_ && !ui_->reveal->isEnabled()) {
        challenger_.judge(false);
    } else if (clock_.isActive()) {
        toggleClock();
    }
}

void ChallengeDialog::hideEvent(QHideEvent* /*event*/) {
    clock_.stop();
    showClock();
}

void ChallengeDialog::showClock() {
    ui_->timeLeft->setValue(secondsLeft_);
    ui_->clock->setText(secondsLeft_ > 0 ? tr("%n second(s)", nullptr, secondsLeft_)
                                         : tr("Time is up!"));
    ui_->pause->setText(clock_.isActive() || secondsLeft_ == 0 ? tr("Stop the clock")
                                                               : tr("Start the clock"));
    if (secondsLeft_ == 0 && ui_->pause->hasFocus()) {
        setFocus();
    }
    ui_->pause->setEnabled(secondsLeft_ > 0);
}

void ChallengeDialog::reveal() {
    setFocus();
    clock_.stop();
    showClock();
    hasBegun_ = true;
    ui_->card->setAnswerShown(true);
    ui_->stake->setText(tr("On a clicker, forward means Done and back means Failed."));
    ui_->reveal->setEnabled(false);
}

}  // namespace vimanam
