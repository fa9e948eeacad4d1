#include "gui/navigation/navigator.h"

#include <QFileInfo>
#include <QStackedWidget>

#include "app/wording/sentences.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/play/confetti.h"
#include "gui/play/players_dialog.h"
#include "gui/play/summary_dialog.h"
#include "gui/review/review_panel.h"
#include "gui/start/new_game_dialog.h"
#include "gui/start/past_games_dialog.h"

namespace vimanam {

Navigator::Navigator(AppModel& model, QStackedWidget& pages)
    : model_(model),
      pages_(pages),
      start_(new StartPage(model, &pages)),
      game_(new GamePage(model, &pages)),
      dialogs_(new DialogHost(&pages)) {
    pages.addWidget(start_);
    pages.addWidget(game_);
    connect(start_, &StartPage::resumeWanted, this, &Navigator::resumeGame);
    connect(start_, &StartPage::newGameWanted, this, &Navigator::showNewGame);
    connect(start_, &StartPage::pastGamesWanted, this, &Navigator::showPastGames);
    connect(&game_->panel(), &SidePanel::playersWanted, this, &Navigator::showPlayers);
    connect(dialogs_, &DialogHost::changed, this, &Navigator::follow);
    connect(&model.controller(), &Controller::ended, this, &Navigator::celebrate);
    connect(&model.controller(), &Controller::replaced, this, [this] {
        if (model_.controller().hasGame()) {
            showGame();
        } else {
            pages_.setCurrentWidget(start_);
            follow();
        }
    });
    follow();
}

QWidget* Navigator::window() const {
    return pages_.window();
}

bool Navigator::isPlaying() const {
    const Dialog* const dialog = dialogs_->top();
    return model_.controller().hasGame() && pages_.currentWidget() == game_ &&
           (dialog == nullptr || !dialog->coversGame());
}

void Navigator::follow() {
    const bool bare = dialogs_->top() == nullptr;
    model_.controller().setHeld(Hold::Covered, !bare || pages_.currentWidget() != game_);
    if (bare) {
        if (pages_.currentWidget() == start_) {
            start_->refresh();
        }
        pages_.currentWidget()->setFocus();
    }
    emit changed();
}

void Navigator::showPage(QWidget* page) {
    if (pages_.indexOf(page) < 0) {
        pages_.addWidget(page);
    }
    pages_.setCurrentWidget(page);
    dialogs_->dismissAll();
    follow();
}

void Navigator::showStart() {
    showPage(start_);
}

void Navigator::goBack() {
    model_.controller().hasGame() ? showGame() : showStart();
}

void Navigator::showNewGame() {
    if (qobject_cast<NewGameDialog*>(dialogs_->top()) == nullptr) {
        proposeGame(model_.settings().lastChoice());
    }
}

void Navigator::proposeGame(const GameChoice& proposal) {
    dialogs_->dismissAll();
    dialogs_->open<NewGameDialog>(model_, proposal);
}

void Navigator::showPlayers() {
    dialogs_->open<PlayersDialog>(model_);
}

void Navigator::showPastGames() {
    dialogs_->dismissAll();
    connect(dialogs_->open<PastGamesDialog>(model_), &PastGamesDialog::chosen, this,
            &Navigator::resumeGame);
}

void Navigator::showReview() {
    dialogs_->dismissAll();
    if (!game_->isPanelReplaced()) {
        auto* const panel = new ReviewPanel(model_, game_);
        connect(panel, &ReviewPanel::marked, game_, &GamePage::setMarkedMoves);
        connect(
            panel, &QObject::destroyed, game_, [this] { game_->setMarkedMoves({}); },
            Qt::QueuedConnection);
        game_->replacePanel(panel);
        panel->setFocus();
    }
}

void Navigator::showMessage(const QString& title, const QString& text) {
    dialogs_->open<MessageDialog>(MessageDialog::Content{title, text});
}

void Navigator::celebrate() {
    if (pages_.currentWidget() != game_ || dialogs_->top() != nullptr) {
        return;
    }
    const auto* const summary = dialogs_->open<SummaryDialog>(model_);
    connect(summary, &SummaryDialog::reviewWanted, this, &Navigator::showReview);
    connect(summary, &SummaryDialog::newGameWanted, this, &Navigator::showNewGame);
    if (model_.preferences().speed != Speed::Instant && !model_.preferences().reducedMotion) {
        connect(summary, &Dialog::dismissed, new Confetti(window()), &QObject::deleteLater);
    }
}

void Navigator::openFile(const QString& path) {
    load(path, &AppModel::open);
}

void Navigator::resumeGame(const QString& path) {
    if (path.isEmpty()) {
        showGame();
    } else {
        load(path, &AppModel::resume);
    }
}

void Navigator::load(const QString& path, void (AppModel::*how)(const QString&)) {
    try {
        (model_.*how)(path);
        showGame();
    } catch (const InputError& error) {
        showMessage(tr("That file cannot be opened"),
                    QFileInfo(path).fileName() + "\n\n" + errorText(error));
    }
}

}  // namespace vimanam
