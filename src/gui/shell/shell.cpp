#include "gui/shell/shell.h"

#include <QFileInfo>
#include <QStackedWidget>

#include "app/wording/sentences.h"
#include "gui/review/review_panel.h"
#include "gui/sheets/message_sheet.h"
#include "gui/sheets/new_game_sheet.h"
#include "gui/sheets/past_games_sheet.h"
#include "gui/sheets/players_sheet.h"
#include "gui/sheets/summary_sheet.h"
#include "gui/shell/confetti.h"

namespace vimanam {

Shell::Shell(AppModel& model, QStackedWidget& pages)
    : model_(model),
      pages_(pages),
      start_(new StartPage(model, &pages)),
      game_(new GamePage(model, &pages)),
      sheets_(new SheetHost(&pages)) {
    pages.addWidget(start_);
    pages.addWidget(game_);
    connect(start_, &StartPage::resumeWanted, this, &Shell::resumeGame);
    connect(start_, &StartPage::newGameWanted, this, &Shell::showNewGame);
    connect(start_, &StartPage::pastGamesWanted, this, &Shell::showPastGames);
    connect(&game_->panel(), &SidePanel::playersWanted, this, &Shell::showPlayers);
    connect(sheets_, &SheetHost::changed, this, &Shell::follow);
    connect(&model.controller(), &Controller::ended, this, &Shell::celebrate);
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

QWidget* Shell::window() const {
    return pages_.window();
}

bool Shell::isPlaying() const {
    const Sheet* const sheet = sheets_->top();
    return model_.controller().hasGame() && pages_.currentWidget() == game_ &&
           (sheet == nullptr || !sheet->coversGame());
}

void Shell::follow() {
    const bool bare = sheets_->top() == nullptr;
    model_.controller().setHeld(Hold::Covered, !bare || pages_.currentWidget() != game_);
    if (bare) {
        if (pages_.currentWidget() == start_) {
            start_->refresh();
        }
        pages_.currentWidget()->setFocus();
    }
    emit changed();
}

void Shell::showPage(QWidget* page) {
    if (pages_.indexOf(page) < 0) {
        pages_.addWidget(page);
    }
    pages_.setCurrentWidget(page);
    sheets_->dismissAll();
    follow();
}

void Shell::showStart() {
    showPage(start_);
}

void Shell::goBack() {
    model_.controller().hasGame() ? showGame() : showStart();
}

void Shell::showNewGame() {
    if (qobject_cast<NewGameSheet*>(sheets_->top()) == nullptr) {
        proposeGame(model_.settings().lastChoice());
    }
}

void Shell::proposeGame(const GameChoice& proposal) {
    sheets_->dismissAll();
    sheets_->open<NewGameSheet>(model_, proposal);
}

void Shell::showPlayers() {
    sheets_->open<PlayersSheet>(model_);
}

void Shell::showPastGames() {
    sheets_->dismissAll();
    connect(sheets_->open<PastGamesSheet>(model_), &PastGamesSheet::chosen, this,
            &Shell::resumeGame);
}

void Shell::showReview() {
    sheets_->dismissAll();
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

void Shell::showMessage(const QString& title, const QString& text) {
    sheets_->open<MessageSheet>(MessageSheet::Content{title, text});
}

void Shell::celebrate() {
    if (pages_.currentWidget() != game_ || sheets_->top() != nullptr) {
        return;
    }
    const auto* const summary = sheets_->open<SummarySheet>(model_);
    connect(summary, &SummarySheet::reviewWanted, this, &Shell::showReview);
    connect(summary, &SummarySheet::newGameWanted, this, &Shell::showNewGame);
    if (model_.preferences().speed != Speed::Instant && !model_.preferences().reducedMotion) {
        connect(summary, &Sheet::dismissed, new Confetti(window()), &QObject::deleteLater);
    }
}

void Shell::openFile(const QString& path) {
    load(path, &AppModel::open);
}

void Shell::resumeGame(const QString& path) {
    if (path.isEmpty()) {
        showGame();
    } else {
        load(path, &AppModel::resume);
    }
}

void Shell::load(const QString& path, void (AppModel::*how)(const QString&)) {
    try {
        (model_.*how)(path);
        showGame();
    } catch (const InputError& error) {
        showMessage(tr("That file cannot be opened"),
                    QFileInfo(path).fileName() + "\n\n" + errorText(error));
    }
}

}  // namespace vimanam
