#include "gui/review/review_panel.h"

#include <QLabel>
#include <QSignalBlocker>

#include <algorithm>

#include "app/wording/advice_words.h"
#include "app/wording/narrator.h"
#include "gui/board/scene.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "ui_review_panel.h"

namespace vimanam {
namespace {

int inPoints(double chance) {
    return qRound(std::abs(chance) * 100);
}

}  // namespace

ReviewPanel::ReviewPanel(Controller& controller, QWidget* parent)
    : QFrame(parent), controller_(controller), ui_(std::make_unique<Ui::ReviewPanelForm>()) {
    ui_->setupUi(this);
    ui_->headline->setLines(1.6);
    ui_->note->setLines(4);
    ui_->headline->setText(tr("Every move is being weighed…"));
    ui_->close->setText(tr("Cancel"));
    ui_->retry->setEnabled(false);
    ui_->reveal->setEnabled(false);
    ui_->moments->setMinimumHeight(1);
    ui_->graph->setMaximumHeight(140);
    setFocusPolicy(Qt::ClickFocus);

    controller.setHeld(Hold::Review, true);
    connect(&controller, &Controller::changed, this, &ReviewPanel::showMoment);
    connect(&controller, &Controller::replaced, this, &ReviewPanel::finish);
    connect(&controller, &Controller::committed, this, &ReviewPanel::finish);
    connect(ui_->graph, &ChanceGraph::picked, &controller, &Controller::browse);
    connect(ui_->moments, &QListWidget::currentRowChanged, this,
            [this](int row) { lookAtMistake(row + 1); });
    for (const auto& [key, by] : {std::pair(Qt::Key_Down, 1), std::pair(Qt::Key_Up, -1)}) {
        addCommand(this, {.keys = {key}, .repeats = true}, this,
                   [this, rows = by] { lookAtMistake(ui_->moments->currentRow() + 1 + rows); });
    }
    addNumberCommands(this, this, &ReviewPanel::lookAtMistake);
    bindButton(ui_->close, addCommand(this, {.keys = {Qt::Key_Escape}}, this, &ReviewPanel::leave));
    connect(ui_->reveal, &QPushButton::clicked, this, &ReviewPanel::reveal);
    connect(ui_->retry, &QPushButton::clicked, this,
            [this] { emit retryWanted(exerciseAt(controller_.match(), controller_.shown())); });
    startWork();
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::startWork() {
    // The worker gets the game so far, but not the seed of the throws to come.
    const Match& played = controller_.match();
    Setup setup = played.setup();
    setup.seed = 0;
    Match copy(setup);
    for (int index = 0; index < played.cursor(); ++index) {
        copy.play(played.action(index));
    }
    const auto percent = std::make_shared<std::atomic<int>>(0);
    job_.start(
        [copy, percent](const CancelFlag& cancelled) {
            return review(copy, [&](int done, int total) {
                *percent = 100 * done / std::max(total, 1);
                return !cancelled;
            });
        },
        [this](std::optional<Review> result) {
            if (result) {
                showReview(std::move(*result));
            }
        });
    connect(&progressTimer_, &QTimer::timeout, this,
            [this, percent] { ui_->progress->setValue(*percent); });
    progressTimer_.start(50);
}

void ReviewPanel::showReview(Review review) {
    progressTimer_.stop();
    ui_->progress->hide();
    ui_->close->setText(tr("Close"));
    const Setup& setup = controller_.match().setup();
    const auto computers = std::ranges::stable_partition(
        review.mistakes,
        [&setup](const Mistake& each) { return setup.seats[each.seat].player == Player::Human; });
    // The graph marks only the people's mistakes, unless they made none.
    Review graphed = review;
    if (computers.size() < review.mistakes.size()) {
        graphed.mistakes.resize(review.mistakes.size() - computers.size());
    }
    ui_->graph->setReview(std::move(graphed), coloursOf(setup));
    review_ = std::move(review);
    showFigures();
    listMistakes();
    showMoment();
}

void ReviewPanel::showFigures() {
    const auto addRow = [this](int row, const QStringList& cells) {
        auto* const name = new FittedLabel;
        name->setProperty("role", "soft");
        name->setText(cells.front());
        ui_->figures->addWidget(name, row, 0);
        for (const int column : {1, 2}) {
            auto* const cell = new QLabel(cells[column]);
            cell->setProperty("role", "soft");
            ui_->figures->addWidget(cell, row, column, Qt::AlignRight);
        }
    };
    const Narrator narrator(controller_.match());
    addRow(0, {tr("In points"), tr("Luck"), tr("Weak moves")});
    for (Seat seat = 0; seat < std::ssize(review_->seats); ++seat) {
        const SeatReview& figures = review_->seats[seat];
        const int luck = qRound(figures.luck * 100);
        addRow(seat + 1, {narrator.name(seat), (luck > 0 ? "+" : "") + numberText(luck),
                          numberText(-inPoints(figures.lost))});
    }
    ui_->figures->setColumnStretch(0, 1);
    ui_->figures->setHorizontalSpacing(14);
}

void ReviewPanel::listMistakes() {
    const Match& match = controller_.match();
    const Narrator narrator(match);
    const Look& look = Look::of(this);
    for (const Mistake& mistake : review_->mistakes) {
        auto* const item = new QListWidgetItem(
            look.sprites().coin(match.setup().seats[mistake.seat].colour, look.scaled(48)),
            filled(tr("%1, throw %2: %3"), {narrator.name(mistake.seat),
                                            QString::number(match.stateAt(mistake.action).throws),
                                            numberText(-inPoints(mistake.loss))}));
        item->setSizeHint({0, look.scaled(32)});
        ui_->moments->addItem(item);
    }
}

void ReviewPanel::showMoment() {
    if (!review_ || !controller_.hasGame()) {
        return;
    }
    const int index = controller_.shown();
    const State& state = controller_.shownState();
    const bool browsing = controller_.phase() == Phase::Browsing;
    const std::vector<Mistake>& mistakes = review_->mistakes;
    const auto mistake = std::ranges::find(mistakes, index, &Mistake::action);
    const bool atMistake = mistake != mistakes.end();
    ui_->graph->setCurrent(index);
    {
        const QSignalBlocker quiet(ui_->moments);
        ui_->moments->setCurrentRow(atMistake ? static_cast<int>(mistake - mistakes.begin()) : -1);
    }
    if (ui_->reveal->hasFocus() || ui_->retry->hasFocus()) {
        setFocus();
    }
    ui_->reveal->setEnabled(atMistake && revealed_ != index);
    ui_->retry->setEnabled(
        browsing && state.pending &&
        isRealChoice(controller_.match().rules(), {state.position, *state.pending}));
    if (atMistake) {
        showMistake(*mistake);
        return;
    }
    emit marked(std::nullopt);
    if (browsing) {
        showChances();
        return;
    }
    ui_->headline->setText(mistakes.empty() ? tr("Nobody made a big mistake.")
                                            : tr("These moves mattered most."));
    ui_->note->setText(
        sentences({mistakes.empty() ? tr("Pick any moment on the graph to see the board then.")
                                    : tr("Pick one below, or any moment on the graph."),
                   tr("A point is a 1 in 100 chance to win.")}));
}

void ReviewPanel::showMistake(const Mistake& mistake) {
    const Match& match = controller_.match();
    const int index = mistake.action;
    const QStringList numbers{QString::number(moveNumber(match, index, mistake.played)),
                              QString::number(moveNumber(match, index, mistake.best.move))};
    const int points = inPoints(mistake.loss);
    ui_->headline->setText(Narrator(match).throwReport(index - 1));
    if (revealed_ == index) {
        ui_->note->setText(
            sentences({filled(tr("Move %2 was %n point(s) better.", nullptr, points), numbers),
                       contrastText(match, index, mistake.best.move, mistake.played)}));
    } else {
        ui_->note->setText(
            filled(tr("Move %1 was played, and gave up %n point(s). Can you find a better move?",
                      nullptr, points),
                   numbers));
    }
    emit marked(revealed_ == index ? mistake.best.move : mistake.played);
}

void ReviewPanel::showChances() {
    const State& state = controller_.shownState();
    const Narrator narrator(controller_.match());
    ui_->headline->setText(tr("This is throw %1.").arg(state.throws));
    QStringList chances;
    for (Seat seat = 0; seat < state.position.seats(); ++seat) {
        chances << filled(
            tr("The chance of %1 was %2."),
            {narrator.name(seat), percentText(review_->chances.at(controller_.shown())[seat])});
    }
    ui_->note->setText(sentences(chances));
}

void ReviewPanel::reveal() {
    revealed_ = controller_.shown();
    showMoment();
}

void ReviewPanel::lookAtMistake(int number) {
    if (review_ && number >= 1 && number <= std::ssize(review_->mistakes)) {
        controller_.browse(review_->mistakes[number - 1].action);
    }
}

void ReviewPanel::leave() {
    controller_.browse(controller_.match().cursor());
    finish();
}

void ReviewPanel::finish() {
    job_.cancel();
    review_.reset();
    controller_.disconnect(this);
    controller_.setHeld(Hold::Review, false);
    deleteLater();
}

}  // namespace vimanam
