#include "gui/play/game_page.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include "app/wording/recap.h"
#include "gui/board/dice_mat.h"
#include "gui/board/throw_strip.h"
#include "gui/navigation/save_notices.h"
#include "gui/play/prompter.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
#include "gui/widgets/choice_list.h"

namespace vimanam {

GamePage::GamePage(AppModel& model, const PlayCommands& commands, QWidget* parent)
    : Page(parent),
      model_(model),
      commands_(commands),
      presenter_(model.controller(), model.settings()),
      picker_(model.controller(), model.advisor()),
      notices_(new NoticeBar(this)),
      board_(new BoardView(this)),
      panels_(new QStackedWidget(this)),
      panel_(new SidePanel(model, commands, panels_)),
      throwTable_(new ThrowStrip(this)),
      guard_(*this, panel_->choices(), model.controller(), presenter_),
      answerer_(*this, *panel_, picker_, model.controller(), commands),
      announcer_(*this, model.controller()) {
    setFocusPolicy(Qt::ClickFocus);
    board_->setAccessibleName(tr("The board"));
    panels_->addWidget(panel_);
    panels_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* const left = new QVBoxLayout;
    left->addWidget(notices_);
    left->addWidget(board_, 1);
    left->addWidget(throwTable_);
    auto* const row = new QHBoxLayout(this);
    row->addLayout(left, 1);
    row->addWidget(panels_);

    connect(&model.controller(), &Controller::changed, this, &GamePage::refresh);
    connect(&model.advisor(), &Advisor::changed, this, [this] {
        // A hint lights its best move, and not the one that the pointer happens to rest on.
        if (!model_.advisor().hint().empty()) {
            picker_.highlight(std::nullopt);
        }
        refresh();
    });
    connect(&model.settings(), &Settings::changed, this, &GamePage::refresh);
    connect(&picker_, &MovePicker::changed, this, &GamePage::refresh);
    connect(panels_, &QStackedWidget::currentChanged, &answerer_, &PromptAnswerer::refresh);
    connect(&Look::of(this), &Look::changed, this, &GamePage::fitPanel);
    presenter_.drawOn(*board_, panel_->mat());
    throwTable_->follow(model.controller(), presenter_);
    guard_.exempt(notices_);
    guard_.exempt(panel_->undoButton());
    connectBoard();
    connectNotices();
    refresh();
}

void GamePage::connectBoard() {
    board_->setFullHeightOf(panels_);
    connect(board_, &BoardView::pointed, &picker_, &MovePicker::point);
    connect(board_, &BoardView::clicked, &picker_, &MovePicker::click);
    connect(board_, &BoardView::dropped, &picker_, &MovePicker::drop);
    connect(&picker_, &MovePicker::picked, &model_.controller(), &Controller::play);
    connect(&picker_, &MovePicker::carried, &presenter_, &Presenter::playCarried);
    connect(&panel_->choices(), &ChoiceList::pointed, this, [this](std::optional<int> number) {
        picker_.highlight(number ? std::optional(*number - 1) : std::nullopt);
    });
}

void GamePage::connectNotices() {
    reportSavingIn(*notices_, model_.saver(), Work::Game);
    connect(&model_.controller(), &Controller::committed, this,
            [this] { notices_->withdraw(NoticeBar::Topic::Saved); });
    connect(&model_.controller(), &Controller::replaced, this, [this] {
        shutOutNoticed_ = false;
        notices_->withdraw(NoticeBar::Topic::ShutOut);
        notices_->withdraw(NoticeBar::Topic::Saved);
        notices_->withdraw(NoticeBar::Topic::Opened);
    });
}

void GamePage::addBelowBoard(QWidget* widget) {
    layout()->itemAt(0)->layout()->addWidget(widget);
}

void GamePage::replacePanel(QWidget* other) {
    guard_.exempt(other);
    panels_->addWidget(other);
    panels_->setCurrentWidget(other);
}

bool GamePage::skipAnimation() {
    const bool animating = presenter_.isAnimating();
    presenter_.hurry();
    return animating;
}

std::optional<RuleSet> GamePage::rulesInSight() const {
    return model_.controller().match().setup().rules;
}

void GamePage::setLayers(Layers layers) {
    board_->setLayers(std::move(layers));
}

void GamePage::setMarkedMove(std::optional<Move> move) {
    marked_ = move;
    refresh();
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    fitPanel();
}

void GamePage::fitPanel() {
    const Look& look = Look::of(this);
    const int margin = pageMargin(height());
    layout()->setContentsMargins(margin, margin, margin, margin);
    layout()->setSpacing(margin);
    panels_->setFixedWidth(std::clamp(width() * 23 / 100, look.scaled(296), look.scaled(340)));
}

void GamePage::placeThrowTable() {
    const Preferences& preferences = model_.preferences();
    if (preferences.classroom != panel_->isAncestorOf(throwTable_)) {
        preferences.classroom ? addToPanel(throwTable_) : addBelowBoard(throwTable_);
        throwTable_->setLines(preferences.classroom ? 2 : 1);
    }
    // The risk has the table's room there, and a table of its own.
    throwTable_->setVisible(preferences.throwTable && !(preferences.classroom && preferences.risk));
}

void GamePage::refresh() {
    placeThrowTable();
    const Controller& controller = model_.controller();
    if (!controller.hasGame()) {
        return;
    }
    const Prompter prompter(model_, picker_, commands_);
    const std::optional<int> lit = prompter.litMove();
    board_->setGuides(guides(lit));
    board_->setDraggable(controller.phase() == Phase::AwaitingMove);
    // Deciding lasts for an instant, and a prompt of its own would only flicker.
    if (controller.phase() != Phase::Deciding) {
        const Prompt prompt = prompter.prompt();
        answerer_.setPrompt(prompt);
        announcer_.follow(prompt, lit);
        panel_->choices().setHighlighted(lit ? std::optional(*lit + 1) : std::nullopt);
    }
    noticeShutOut();
    if (isVisible() && window()->focusWidget() == nullptr) {
        setFocus();
    }
}

Guides GamePage::guides(std::optional<int> litMove) const {
    const Controller& controller = model_.controller();
    const Preferences& preferences = model_.preferences();
    const Match& match = controller.match();
    const State& state = controller.shownState();
    Guides result;
    if (preferences.routeArrows && !state.isOver()) {
        result.route = state.position.mover();
    }
    const bool hinting = !model_.advisor().hint().empty();
    if (controller.phase() == Phase::AwaitingMove && (preferences.moveGuides || hinting)) {
        const MoveList moves = match.moves();
        result.moves.assign(moves.begin(), moves.end());
        result.highlighted = litMove;
    } else if (controller.phase() == Phase::Browsing && state.pending && marked_) {
        const MoveList legal = match.rules().moves(state.position, *state.pending);
        if (legal.contains(*marked_)) {
            result.moves.assign(legal.begin(), legal.end());
            result.highlighted =
                static_cast<int>(std::ranges::find(legal, *marked_) - legal.begin());
        }
    }
    const int shown = controller.shown();
    const int first = std::max(0, std::min(firstMissedAction(match, shown), shown - 1));
    for (int index = first; index < shown && preferences.moveGuides; ++index) {
        if (const Move* const move = std::get_if<Move>(&match.action(index));
            move != nullptr && !move->isPass()) {
            result.trails.push_back({match.stateAt(index).position.mover(), *move,
                                     happened(match.eventsOf(index), Event::Kind::Captured)});
        }
    }
    return result;
}

void GamePage::noticeShutOut() {
    Controller& controller = model_.controller();
    const Match& match = controller.match();
    const State& state = controller.shownState();
    std::optional<Seat> shutOut;
    int contenders = 0;
    for (Seat seat = 0; seat < state.position.seats() && !state.isOver(); ++seat) {
        if (match.rules().isShutOut(state.position, seat)) {
            shutOut = seat;
        } else {
            ++contenders;
        }
    }
    if (!shutOut || controller.phase() == Phase::Browsing) {
        shutOutNoticed_ = false;
        notices_->withdraw(NoticeBar::Topic::ShutOut);
    } else if (!std::exchange(shutOutNoticed_, true)) {
        // While two seats can still win, they have a race to run.
        const Narrator narrator(match);
        notices_->post(NoticeBar::Topic::ShutOut,
                       {filled(narrator.book().shutOut, {narrator.name(*shutOut)}),
                        contenders == 1 ? tr("Play it out now") : QString(),
                        [&controller] { controller.playOut(); }});
    }
}

}  // namespace vimanam
