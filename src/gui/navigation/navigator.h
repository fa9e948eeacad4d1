#pragma once

#include <QObject>

#include "app/app_model.h"
#include "gui/dialogs/dialog_host.h"
#include "gui/play/game_page.h"
#include "gui/start/start_page.h"

class QStackedWidget;

namespace vimanam {

/// Decides which page and dialogs the window shows. The game is held whenever it is out of sight.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(AppModel& model, QStackedWidget& pages);

    [[nodiscard]] AppModel& model() const { return model_; }
    [[nodiscard]] QWidget* window() const;
    [[nodiscard]] DialogHost& dialogs() const { return *dialogs_; }
    [[nodiscard]] GamePage& gamePage() const { return *game_; }
    /// Whether the game is in sight, so that its menus and keys should work.
    [[nodiscard]] bool isPlaying() const;

    /// Each closes the dialogs that are open. A page that the window does not have yet is added.
    void showPage(QWidget* page);
    void showStart();
    void showGame() { showPage(game_); }
    /// To the game if there is one, or else to the start screen.
    void goBack();

    void showNewGame();
    /// New Game, beginning from the proposal and not from the last choices.
    void proposeGame(const GameChoice& proposal);
    void showPlayers();
    void showPastGames();
    void showReview();
    void showMessage(const QString& title, const QString& text);

    /// Each says what is wrong with a file that cannot be read, and leaves the game in hand alone.
    void openFile(const QString& path);
    void resumeGame(const QString& path);

signals:
    /// The page or the dialogs are different.
    void changed();

private:
    void follow();
    void celebrate();
    void load(const QString& path, void (AppModel::*how)(const QString&));

    AppModel& model_;
    QStackedWidget& pages_;
    StartPage* start_;
    GamePage* game_;
    DialogHost* dialogs_;
};

}  // namespace vimanam
