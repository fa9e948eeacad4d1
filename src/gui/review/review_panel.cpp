#include "gui/review/review_panel.h"

#include <QKeyEvent>

#include <algorithm>

#include "app/wording/advice_words.h"
#include "gui/board/scene.h"
#include "ui_review_panel.h"

namespace vimanam {
namespace {

constexpr std::size_t momentsShown = 4;

int inPoints(double chance) {
    return qRound(std::abs(chance) * 100);
}

}  // namespace

ReviewPanel::ReviewPanel(AppModel& model, QWidget* parent)
    : QFrame(parent), model_(model), ui_(std::make_unique<Ui::ReviewPanelForm>()) {
    ui_->setupUi(this);
    ui_->headline->setLines(1.6);
    ui_->note->setLines(4);
    ui_->headline->setText(tr("Every move is being weighed…"));
    ui_->close->setText(tr("Cancel"));
    ui_->retry->setEnabled(false);
    setFocusPolicy(Qt::ClickFocus);

    Controller& controller = model.controller();
    controller.setHeld(Hold::Review, true);
    connect(&controller, &Controller::changed, this, &ReviewPanel::showMoment);
    connect(&controller, &Controller::replaced, this, &ReviewPanel::finish);
    connect(&controller, &Controller::committed, this, &ReviewPanel::finish);
    connect(ui_->graph, &ChanceGraph::picked, &controller, &Controller::browse);
    connect(ui_->close, &QPushButton::clicked, this, [this, &controller] {
        controller.browse(controller.match().cursor());
        finish();
    });
    connect(ui_->retry, &QPushButton::clicked, this, [&model, &controller] {
        // Whoever made the move, it is a person who wants to try it.
        const Seat mover = controller.shownState().position.mover();
        model.branch(controller.shown());
        std::vector<SeatSetup> seats = controller.match().setup().seats;
        seats.at(mover).player = Player::Human;
        controller.setSeats(seats);
    });
    startWork();
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::startWork() {
    // The worker gets the game so far, but not the seed of the throws to come.
    const Match& played = model_.controller().match();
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

    Controller& controller = model_.controller();
    const Match& match = controller.match();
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
             .sprite = "coin-" + std::string(nameOf(match.setup().seats[mistake.seat].colour)),
             .pick = [&controller, index = mistake.action] { controller.browse(index); }});
    }
    ui_->moments->setChoices(moments);
    showMoment();
}

QString ReviewPanel::luckReport() const {
    const Narrator narrator(model_.controller().match());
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
    const Controller& controller = model_.controller();
    if (!review_ || !controller.hasGame()) {
        return;
    }
    const int index = controller.shown();
    const State& state = controller.shownState();
    const Narrator narrator(controller.match());
    ui_->graph->setCurrent(index);
    ui_->retry->setEnabled(controller.phase() == Phase::Browsing);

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
    if (controller.phase() != Phase::Browsing) {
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

void ReviewPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        ui_->close->click();
    } else if (!ui_->moments->pick(event->key() - Qt::Key_0)) {
        QFrame::keyPressEvent(event);
    }
}

void ReviewPanel::finish() {
    job_.cancel();
    review_.reset();
    Controller& controller = model_.controller();
    controller.disconnect(this);
    controller.setHeld(Hold::Review, false);
    deleteLater();
}

}  // namespace vimanam
