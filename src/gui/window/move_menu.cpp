#include "app/wording/narrator.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/window/menus.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class MoveMenu {
    Q_DECLARE_TR_FUNCTIONS(MoveMenu)

public:
    static void askToResign(Navigator& shell) {
        Controller& controller = shell.model().controller();
        const std::optional<Seat> seat = controller.personInCharge();
        if (!seat) {
            return;
        }
        const Narrator narrator(controller.match());
        shell.dialogs().open<MessageDialog>(MessageDialog::Content{
            filled(tr("Does %1 give up?"), {narrator.name(*seat)}),
            filled(tr("The game ends now, and %1 wins."), {narrator.name(1 - *seat)}), tr("Resign"),
            [&controller, seat] { controller.resign(*seat); }});
    }

    static void handOver(AppModel& model) {
        Controller& controller = model.controller();
        if (const std::optional<Seat> seat = controller.personInCharge()) {
            std::vector<SeatSetup> seats = controller.match().setup().seats;
            seats[*seat].player =
                choiceForTwo(model.settings().lastChoice(), true).setup.seats[1].player;
            controller.setSeats(seats);
        }
    }
};

}  // namespace

void wireMoveMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    AppModel& model = shell.model();
    Controller& controller = model.controller();
    form.redo->setShortcuts({QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    form.pause->setAutoRepeat(false);
    const auto on = [&controller](const QAction* action, auto act) {
        QObject::connect(action, &QAction::triggered, &controller, act);
    };
    on(form.throwDice, &Controller::throwDice);
    on(form.hint, [&model] { model.advisor().askForHint(); });
    on(form.undo, &Controller::undo);
    on(form.redo, &Controller::redo);
    on(form.correctThrow, &Controller::correctThrow);
    on(form.pause, [&controller](bool paused) { controller.setHeld(Hold::Paused, paused); });
    on(form.handOver, [&model] { MoveMenu::handOver(model); });
    on(form.resign, [&shell] { MoveMenu::askToResign(shell); });
    bindPreference(form.automaticThrows, shell,
                   [](Preferences& now) -> bool& { return now.automation.throws; });
    bindPreference(form.automaticMoves, shell,
                   [](Preferences& now) -> bool& { return now.automation.forcedMoves; });

    keepUpdated(shell, [&form, &shell, &controller] {
        const bool playing = shell.isPlaying();
        const bool hasPerson = playing && controller.personInCharge().has_value();
        form.throwDice->setEnabled(playing && controller.phase() == Phase::AwaitingThrow);
        form.hint->setEnabled(playing && controller.phase() == Phase::AwaitingMove);
        form.undo->setEnabled(playing && controller.canUndo());
        form.redo->setEnabled(playing && controller.canRedo());
        form.correctThrow->setEnabled(playing && controller.canCorrectThrow());
        form.pause->setEnabled(playing && !controller.shownState().isOver());
        form.pause->setChecked(controller.isHeld(Hold::Paused));
        form.handOver->setEnabled(hasPerson);
        form.resign->setEnabled(hasPerson && controller.match().rules().traits().seats == 2);
    });
}

}  // namespace vimanam
