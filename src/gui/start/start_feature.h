#pragma once

#include "app/app_model.h"
#include "gui/navigation/feature.h"

namespace vimanam {

/// The start screen, and the ways to take a game in hand: a new one, a past one or a file.
class StartFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* newGame;
        Command* pastGames;
        Command* open;
        Command* startScreen;
    };

    StartFeature(Navigator& navigator, AppModel& model);

    [[nodiscard]] const Commands& commands() const { return commands_; }
    [[nodiscard]] Page& page() const;

    /// New Game, beginning from the proposal and not from the last choices.
    void proposeGame(const GameChoice& proposal);
    /// Each says what is wrong with a file that cannot be read, and leaves the game in hand alone.
    void openFile(const QString& path);
    /// With no path, it goes back to the game in hand.
    void resumeGame(const QString& path);

signals:
    void lessonWanted();
    void practiceWanted();
    void classroomWanted();
    void languageWanted();

private:
    void showUsualGame();
    void showNewGame();
    void showPastGames();
    void chooseFile();
    void load(const QString& path, void (AppModel::*how)(const QString&));

    AppModel& model_;
    Commands commands_{};
};

}  // namespace vimanam
