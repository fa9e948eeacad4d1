#include "gui/play/play_feature.h"

#include <QDate>

#include "app/play/contest.h"
#include "app/storage/files.h"
#include "app/wording/narrator.h"
#include "app/wording/sentences.h"
#include "app/wording/spoken.h"
#include "app/wording/terms.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/input/command.h"
#include "gui/navigation/file_chooser.h"
#include "gui/play/confetti.h"
#include "gui/play/fairness_dialog.h"
#include "gui/play/game_page.h"
#include "gui/play/players_dialog.h"
#include "gui/play/summary_dialog.h"
#include "gui/sound/sound_track.h"

namespace vimanam {

PlayFeature::PlayFeature(Navigator& navigator, AppModel& model)
    : Feature(navigator), model_(model), controller_(model.controller()) {
    addTurnCommands();
    addLookingCommands();
    addWholeGameCommands();
    connect(&controller_, &Controller::changed, this, &PlayFeature::refresh);

    page_ = &navigator.page<GamePage>(model, commands_);
    (new SoundTrack(model.settings(), this))->follow(controller_, page_->presenter());
    connect(&controller_, &Controller::replaced, this, [this] { summaryDue_ = false; });
    connect(&controller_, &Controller::decided, this, [this] { summaryDue_ = true; });
    connect(&controller_, &Controller::changed, this, &PlayFeature::showSummaryIfDue);
}

Page& PlayFeature::page() const {
    return *page_;
}

BoardHost& PlayFeature::boardHost() const {
    return *page_;
}

void PlayFeature::addTurnCommands() {
    const Advisor* const advisor = &model_.advisor();
    commands_.throwDice = add(
        {.name = "throwDice", .text = tr("&Throw"), .keys = {Qt::Key_Space}, .beatsButtons = true},
        &controller_, &Controller::throwDice);
    commands_.hint = add({"hint", tr("&Hint"), {Qt::Key_H}}, advisor, &Advisor::askForHint);
    commands_.undo =
        add({.name = "undo", .text = tr("&Undo"), .keys = {Qt::CTRL | Qt::Key_Z}, .repeats = true},
            &controller_, &Controller::undo);
    commands_.redo = add({.name = "redo",
                          .text = tr("&Redo"),
                          .keys = {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                          .repeats = true},
                         &controller_, &Controller::redo);
    commands_.correctThrow =
        add({"correctThrow", tr("&Correct the last real throw"), {Qt::Key_Backspace}}, &controller_,
            &Controller::correctThrow);
    commands_.pause =
        add({.name = "pause", .text = tr("&Pause"), .keys = {Qt::Key_P}, .checkable = true}, this,
            &PlayFeature::togglePause);
    commands_.handOver =
        add({"handOver", tr("&Let the computer take over")}, this, &PlayFeature::handOver);
    commands_.resign = add({"resign", tr("Re&sign…")}, this, &PlayFeature::askToResign);

    commands_.thinkAgain = add({"thinkAgain", tr("Think again")}, advisor, &Advisor::thinkAgain);
    commands_.showBetterMove =
        add({"showBetterMove", tr("Show me")}, advisor, &Advisor::showBetterMove);
    commands_.playOn = add({"playOn", tr("Play on")}, advisor, &Advisor::playOn);
}

void PlayFeature::addLookingCommands() {
    commands_.stepBack = add({.name = "stepBack",
                              .text = tr("Look one throw &back"),
                              .keys = {Qt::Key_Left},
                              .repeats = true},
                             this, &PlayFeature::stepBack);
    commands_.stepForward = add({.name = "stepForward",
                                 .text = tr("Look one throw &forward"),
                                 .keys = {Qt::Key_Right},
                                 .repeats = true},
                                this, &PlayFeature::stepForward);
    commands_.toFirst =
        add({"toFirst", tr("Look at the s&tart"), {Qt::Key_Home}}, this, &PlayFeature::lookAtStart);
    commands_.toLatest =
        add({"toLatest", tr("Come back to &now"), {Qt::Key_End}}, this, &PlayFeature::lookAtNow);
    commands_.playFromHere = add({"playFromHere", tr("Play a copy of the game from here")}, this,
                                 &PlayFeature::playFromHere);
}

void PlayFeature::addWholeGameCommands() {
    commands_.rematch = add({"rematch", tr("&Rematch")}, this, &PlayFeature::rematch);
    commands_.players = add({"players", tr("Change the p&layers…"), {Qt::CTRL | Qt::Key_L}}, this,
                            &PlayFeature::showPlayers);
    commands_.saveAs =
        add({"saveAs", tr("Save &as…"), {Qt::CTRL | Qt::Key_S}}, this, &PlayFeature::saveAs);
    commands_.readBoard = add({"readBoard", tr("Rea&d out the board"), {Qt::CTRL | Qt::Key_B}},
                              this, &PlayFeature::readBoard);
    commands_.fairness = add({"fairness", tr("Are the shells fair?"), {Qt::CTRL | Qt::Key_F}}, this,
                             &PlayFeature::showFairness);
}

void PlayFeature::refresh() {
    const bool playing = navigator().isPlaying();
    const bool browsing = playing && controller_.phase() == Phase::Browsing;
    const bool hasPerson = playing && controller_.personInCharge().has_value();
    commands_.throwDice->setEnabled(playing && controller_.phase() == Phase::AwaitingThrow);
    commands_.hint->setEnabled(playing && controller_.phase() == Phase::AwaitingMove);
    commands_.undo->setEnabled(playing && controller_.canUndo());
    commands_.redo->setEnabled(playing && controller_.canRedo());
    commands_.correctThrow->setEnabled(playing && controller_.canCorrectThrow());
    commands_.pause->setEnabled(playing && !controller_.shownState().isOver());
    commands_.pause->setChecked(controller_.isHeld(Hold::Paused));
    commands_.handOver->setEnabled(hasPerson);
    commands_.resign->setEnabled(hasPerson && controller_.match().rules().traits().seats == 2);
    for (Command* const command : {commands_.stepBack, commands_.toFirst}) {
        command->setEnabled(playing && controller_.shown() > 0);
    }
    for (Command* const command :
         {commands_.stepForward, commands_.toLatest, commands_.playFromHere}) {
        command->setEnabled(browsing);
    }
    for (Command* const command : {commands_.rematch, commands_.players, commands_.saveAs,
                                   commands_.readBoard, commands_.fairness}) {
        command->setEnabled(playing);
    }
    if (controller_.hasGame()) {
        commands_.rematch->setText(awaitsNextGame(controller_.match()) ? tr("Ne&xt game")
                                                                       : tr("&Rematch"));
        commands_.fairness->setText(
            diceWords(controller_.match().rules().dice().kind()).fairnessTitle);
    }
}

void PlayFeature::togglePause() {
    controller_.setHeld(Hold::Paused, !controller_.isHeld(Hold::Paused));
}

void PlayFeature::handOver() {
    if (const std::optional<Seat> seat = controller_.personInCharge()) {
        std::vector<SeatSetup> seats = controller_.match().setup().seats;
        seats[*seat].player =
            choiceForTwo(model_.settings().lastChoice(), true).setup.seats[1].player;
        controller_.setSeats(seats);
    }
}

void PlayFeature::askToResign() {
    const std::optional<Seat> seat = controller_.personInCharge();
    if (!seat) {
        return;
    }
    const Narrator narrator(controller_.match());
    navigator().dialogs().open<MessageDialog>(MessageDialog::Content{
        filled(tr("Does %1 give up?"), {narrator.name(*seat)}),
        filled(tr("The game ends now, and %1 wins."), {narrator.name(1 - *seat)}), tr("Resign"),
        [this, seat] { controller_.resign(*seat); }});
}

bool PlayFeature::finishWinningMove() {
    return controller_.match().state().isOver() && page_->skipAnimation();
}

void PlayFeature::stepBack() {
    if (!finishWinningMove()) {
        controller_.step(-1);
    }
}

void PlayFeature::stepForward() {
    controller_.step(1);
}

void PlayFeature::lookAtStart() {
    if (!finishWinningMove()) {
        controller_.browse(0);
    }
}

void PlayFeature::lookAtNow() {
    controller_.browse(controller_.match().cursor());
}

void PlayFeature::playFromHere() {
    model_.branch(controller_.shown());
}

void PlayFeature::rematch() {
    model_.start(rematchChoice(controller_.match()));
}

void PlayFeature::showPlayers() {
    navigator().dialogs().open<PlayersDialog>(controller_, model_.settings());
}

void PlayFeature::saveAs() {
    chooseFileToSave(
        navigator(), tr("Save the game"),
        {recordFiles(), tr("Game %1").arg(QDate::currentDate().toString(Qt::ISODate)),
         [match = controller_.match()](const QString& path) { return saveRecord(path, match); },
         reportIn(page_->notices())});
}

void PlayFeature::readBoard() {
    navigator().showMessage(tr("The board in words"),
                            boardText(controller_.match(), controller_.shown()));
}

void PlayFeature::showFairness() {
    const bool browsing = controller_.phase() == Phase::Browsing;
    navigator().dialogs().open<FairnessDialog>(
        controller_.match(), browsing ? controller_.match().cursor() : controller_.shown());
}

void PlayFeature::showSummaryIfDue() {
    if (!summaryDue_ || controller_.phase() != Phase::Over || controller_.isHeld(Hold::Covered) ||
        controller_.isHeld(Hold::Review)) {
        return;
    }
    summaryDue_ = false;
    auto* const summary = navigator().dialogs().open<SummaryDialog>(model_);
    connect(summary, &SummaryDialog::rematchWanted, commands_.rematch, &QAction::trigger);
    connect(summary, &SummaryDialog::reviewWanted, this, &PlayFeature::reviewWanted);
    connect(summary, &SummaryDialog::newGameWanted, this, &PlayFeature::newGameWanted);
    if (page_->isLed()) {
        addCommand(summary, {.keys = {Qt::Key_PageDown}}, page_, [this] { emit page_->ranOut(1); });
    }
    if (model_.preferences().speed != Speed::Instant && !model_.preferences().reducedMotion) {
        connect(summary, &Dialog::dismissed, new Confetti(navigator().window()),
                &QObject::deleteLater);
    }
}

}  // namespace vimanam
