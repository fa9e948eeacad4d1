#include "gui/review/review_panel.h"

#include <algorithm>

#include "app/wording/advice_words.h"
#include "gui/board/scene.h"
#include "gui/input/command.h"
#include "ui_review_panel.h"

namespace vimanam {
namespace {

constexpr std::size_t momentsShown = 4;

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
    setFocusPolicy(Qt::ClickFocus);

    controller.setHeld(Hold::Review, true);
    connect(&controller, &Controller::changed, this, &ReviewPanel::showMoment);
    connect(&controller, &Controller::replaced, this, &ReviewPanel::finish);
    connect(&controller, &Controller::committed, this, &ReviewPanel::finish);
    connect(ui_->graph, &ChanceGraph::picked, &controller, &Controller::browse);
    connect(ui_->moments, &ChoiceList::picked, this, &ReviewPanel::lookAtMistake);
    addNumberCommands(this, this, &ReviewPanel::lookAtMistake);
    bindButton(ui_->close, addCommand(this, {.keys = {Qt::Key_Escape}}, this, &ReviewPanel::leave));
    connect(ui_->retry, &QPushButton::clicked, this, &ReviewPanel::retryWanted);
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
    review.mistakes.resize(std::min(review.mistakes.size(), momentsShown));
    review_ = std::move(review);

    const Match& match = controller_.match();
    const Narrator narrator(match);
    ui_->graph->setReview(*review_, coloursOf(match.setup()));
    ui_->luck->setText(luckReport());
    std::vector<Choice> moments;
    for (const Mistake& mistake : review_->mistakes) {
        const QString number = QString::number(match.stateAt(mistake.action).throws);
        moments.push_back(
            {.number = static_cast<int>(moments.size()) + 1,
             .text = filled(tr("Throw %2: %1"), {narrator.name(mistake.seat), number}),
             .brief = tr("Throw %1").arg(number),
             .figure = numberText(-inPoints(mistake.loss)),
             .sprite = "coin-" + std::string(nameOf(match.setup().seats[mistake.seat].colour))});
    }
    ui_->moments->setChoices(moments);
    showMoment();
}

QString ReviewPanel::luckReport() const {
    const Narrator narrator(controller_.match());
    QStringList lines;
    for (Seat seat = 0; seat < std::ssize(review_->seats); ++seat) {
        const SeatReview& figures = review_->seats[seat];
        const int luck = inPoints(figures.luck);
        QString pattern = tr("%1 had even luck.");
        if (luck > 0) {
            pattern = figures.luck > 0 ? tr("%1 gained %n point(s) by luck.", nullptr, luck)
                                       : tr("%1 lost %n point(s) by luck.", nullptr, luck);
        }
        lines << sentences({filled(pattern, {narrator.name(seat)}),
                            tr("Weak moves cost %n point(s).", nullptr, inPoints(figures.lost))});
    }
    return (lines << tr("A point is a 1 in 100 chance to win.")).join('\n');
}

void ReviewPanel::showMoment() {
    if (!review_ || !controller_.hasGame()) {
        return;
    }
    const int index = controller_.shown();
    const State& state = controller_.shownState();
    const Narrator narrator(controller_.match());
    ui_->graph->setCurrent(index);
    ui_->retry->setEnabled(controller_.phase() == Phase::Browsing);

    const std::vector<Mistake>& mistakes = review_->mistakes;
    const auto mistake =
        std::find_if(mistakes.begin(), mistakes.end(),
                     [index](const Mistake& each) { return each.action == index; });
    if (mistake != mistakes.end()) {
        ui_->moments->setHighlighted(static_cast<int>(mistake - mistakes.begin()) + 1);
        ui_->headline->setText(narrator.throwReport(index - 1));
        ui_->note->setText(
            sentences({tr("The dotted move was %n point(s) better than the one that was played.",
                          nullptr, inPoints(mistake->loss)),
                       reasonsText(narrator, mistake->best)}));
        emit marked({mistake->best.move, mistake->played});
        return;
    }
    ui_->moments->setHighlighted(std::nullopt);
    emit marked({});
    if (controller_.phase() != Phase::Browsing) {
        ui_->headline->setText(mistakes.empty() ? tr("Nobody made a big mistake.")
                                                : tr("These moves mattered most."));
        ui_->note->setText(
            mistakes.empty()
                ? tr("Pick any moment on the graph to see the board then.")
                : tr("Pick one to see a better move, or pick any moment on the graph."));
        return;
    }
    ui_->headline->setText(tr("This is throw %1.").arg(state.throws));
    QStringList chances;
    for (Seat seat = 0; seat < state.position.seats(); ++seat) {
        chances << filled(tr("The chance of %1 was %2."),
                          {narrator.name(seat), percentText(review_->chances.at(index)[seat])});
    }
    ui_->note->setText(sentences(chances));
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
