#include "gui/play/side_panel.h"

#include <array>

#include "ai/advice.h"
#include "app/play/contest.h"
#include "app/wording/narrator.h"
#include "app/wording/phrasebook.h"
#include "app/wording/terms.h"
#include "gui/board/scene.h"
#include "ui_side_panel.h"

namespace vimanam {
namespace {

/// Whether Undo should take back a real throw, because that was the last thing a person did.
bool offersCorrection(const Controller& controller) {
    if (!controller.canCorrectThrow()) {
        return false;
    }
    const Match& match = controller.match();
    for (int index = match.cursor() - 1; index >= 0; --index) {
        if (const Toss* const toss = std::get_if<Toss>(&match.action(index))) {
            if (toss->real) {
                return true;
            }
        } else if (controller.asksPersonToMove(index)) {
            break;
        }
    }
    return false;
}

}  // namespace

SidePanel::SidePanel(AppModel& model, const PlayCommands& commands, QWidget* parent)
    : QFrame(parent),
      model_(model),
      ui_(std::make_unique<Ui::SidePanelForm>()),
      log_(model.controller()) {
    ui_->setupUi(this);
    ui_->log->setModel(&log_);

    Controller& controller = model.controller();
    connect(&controller, &Controller::changed, this, &SidePanel::refresh);
    connect(&model.settings(), &Settings::changed, this, &SidePanel::refresh);
    connect(ui_->seats, &SeatList::clicked, commands.players, &QAction::trigger);
    connect(ui_->log, &LogView::clicked, this, &SidePanel::browseRow);
    connect(ui_->log, &LogView::activated, this, &SidePanel::browseRow);
    connect(ui_->mat, &DiceMat::clicked, commands.throwDice, &QAction::trigger);
    connect(ui_->primary, &QPushButton::clicked, this, &SidePanel::primaryPressed);
    connect(ui_->hint, &QPushButton::clicked, commands.hint, &QAction::trigger);
    connect(&model.advisor(), &Advisor::changed, this, &SidePanel::refresh);
    connect(ui_->undo, &QPushButton::clicked, this, [&controller, &commands] {
        (offersCorrection(controller) ? commands.correctThrow : commands.undo)->trigger();
    });
}

SidePanel::~SidePanel() = default;

ChoiceList& SidePanel::choices() const {
    return *ui_->choices;
}

DiceMat& SidePanel::mat() const {
    return *ui_->mat;
}

const QWidget* SidePanel::undoButton() const {
    return ui_->undo;
}

void SidePanel::setPrompt(const Prompt& prompt) {
    ui_->headline->setText(prompt.headline);
    ui_->note->setText(prompt.note);
    ui_->choices->setChoices(prompt.choices);
    prompt_ = prompt;
    makeRoom();
    ui_->primary->setText(prompt.primaryText);
    // Qt would hand the focus of a disabled button to the next one, where Enter does harm.
    if (prompt.primary == nullptr && ui_->primary->hasFocus()) {
        ui_->primary->clearFocus();
    }
    ui_->primary->setEnabled(prompt.primary != nullptr);
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool low = height() < fontMetrics().lineSpacing() * 31;
    const bool classroom = model_.preferences().classroom;
    ui_->headline->setLines(low && !classroom ? 1.5 : 2);
    ui_->headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    ui_->note->setLines(low && !classroom ? 2.4 : 3);
    ui_->mat->setMaximumHeight(width() * 3 / 5);
    layout()->setSpacing(low ? 4 : 8);
    layout()->setContentsMargins(12, low ? 8 : 12, 12, low ? 8 : 12);
    makeRoom();
}

void SidePanel::addAside(QWidget* widget) {
    ui_->aside->addWidget(widget);
}

bool SidePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        makeRoom();
    }
    return QFrame::event(event);
}

void SidePanel::makeRoom() {
    const bool hasAside = !ui_->aside->isEmpty();
    ui_->log->setVisible(!model_.preferences().classroom && !hasAside);
    // The least needed first. Only the first gives way to anything but an aside.
    const std::array<QWidget*, 4> spare{ui_->scoreNote, ui_->seats, ui_->note, ui_->mat};
    const auto heightOf = [this](const QWidget* widget) {
        return widget->minimumSizeHint().height() + layout()->spacing();
    };
    const int rowOfChoices = ui_->choices->minimumSizeHint().height() / 3;
    const bool wasSqueezed = ui_->choices->minimumHeight() > 0;
    int excess = layout()->minimumSize().height() - height() + (wasSqueezed ? rowOfChoices : 0);
    for (const QWidget* const widget : spare) {
        excess += widget->isHidden() ? heightOf(widget) : 0;
    }
    for (QWidget* const widget : spare) {
        // The class must see the throw, so a few choices first give up one of their three rows.
        if (widget == ui_->mat) {
            const bool squeezes = excess > 0 && hasAside && prompt_.choices.size() <= 6;
            ui_->choices->setMinimumHeight(squeezes ? (2 * rowOfChoices) + 1 : 0);
            excess -= squeezes ? rowOfChoices : 0;
        }
        const bool goes = widget == ui_->scoreNote ? excess > 0 || ui_->scoreNote->text().isEmpty()
                                                   : excess > 0 && hasAside;
        excess -= goes ? heightOf(widget) : 0;
        widget->setVisible(!goes);
    }
    ui_->choices->setPlaceholder(prompt_.call,
                                 ui_->note->isHidden() ? prompt_.note : prompt_.recap);
}

void SidePanel::browseRow(const QModelIndex& row) {
    model_.controller().browse(log_.actionsThrough(row.row()));
}

void SidePanel::refresh() {
    const Controller& controller = model_.controller();
    if (!controller.hasGame()) {
        return;
    }
    const Match& match = controller.match();
    const State& state = controller.shownState();
    refreshSeats();

    ui_->log->markRow(controller.phase() == Phase::Browsing ? std::optional(state.throws - 1)
                                                            : std::nullopt);

    const auto scoreNote = phrasebookFor(match.setup().rules.game()).scoreNote;
    ui_->scoreNote->setText(scoreNote == nullptr ? QString() : scoreNote(state.position));

    const std::optional<int> turnsLeft = match.standingsAt(controller.shown()).turnsLeft;
    ui_->sun->setVisible(turnsLeft.has_value());
    ui_->sun->setText(turnsLeft > 0 ? tr("The sun sets in %n turn(s).", nullptr, *turnsLeft)
                                    : tr("The sun has set."));
    const bool showsChances = model_.preferences().winChances && !state.resigned;
    ui_->chances->setVisible(showsChances);
    if (showsChances) {
        ui_->chances->setChances(coloursOf(match.setup()), chancesNow(match.rules(), state));
    }

    ui_->mat->setEnabled(controller.phase() != Phase::AwaitingRealThrow);
    const bool corrects = offersCorrection(controller);
    ui_->undo->setText(corrects ? tr("Take back") : tr("Undo"));
    ui_->undo->setEnabled(corrects || controller.canUndo());
    if (controller.phase() != Phase::AwaitingMove && ui_->hint->hasFocus()) {
        ui_->hint->clearFocus();
    }
    ui_->hint->setEnabled(controller.phase() == Phase::AwaitingMove);
}

void SidePanel::refreshSeats() {
    const Controller& controller = model_.controller();
    const Match& match = controller.match();
    const int index = controller.shown();
    const State& state = controller.shownState();
    const Narrator narrator(match);
    const Standings standings = match.standingsAt(index);
    const std::optional<Advisor::Objection>& objection = model_.advisor().objection();
    const Seat addressed = (objection ? match.stateAt(objection->action) : state).position.mover();
    std::vector<SeatSummary> seats;
    for (Seat seat = 0; seat < state.position.seats(); ++seat) {
        std::string_view badge;
        if (standings.seats[seat].won) {
            badge = "crown";
        } else if (match.rules().traits().hasGates) {
            badge = state.position.isGateOpen(seat) ? "unlocked" : "locked";
        }
        seats.push_back({match.setup().seats[seat].colour, narrator.name(seat),
                         seatTitle(match.setup().seats, seat), narrator.status(index, seat, false),
                         narrator.status(index, seat, true), badge,
                         state.isOver() ? standings.seats[seat].won : seat == addressed,
                         match.setup().contest.bestOf > 1
                             ? tr("Won %1").arg(contestWins(match, index)[seat])
                             : QString()});
    }
    ui_->seats->setSeats(seats);
}

}  // namespace vimanam
