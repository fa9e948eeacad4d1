#pragma once

#include "app/app_model.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/feature.h"
#include "gui/play/play_commands.h"

namespace vimanam {

class GamePage;

/// The game in hand: its page, its commands, and the summary at its end.
class PlayFeature : public Feature {
    Q_OBJECT

public:
    PlayFeature(Navigator& navigator, AppModel& model);

    [[nodiscard]] const PlayCommands& commands() const { return commands_; }
    [[nodiscard]] Page& page() const;
    [[nodiscard]] BoardHost& boardHost() const;

signals:
    void newGameWanted();
    void reviewWanted();

protected:
    void refresh() override;

private:
    void addTurnCommands();
    void addLookingCommands();
    void addWholeGameCommands();

    void togglePause();
    void handOver();
    void askToResign();

    /// The last move of a game is never browsed away from before its end has been told.
    bool finishWinningMove();
    void stepBack();
    void stepForward();
    void lookAtStart();
    void lookAtNow();
    void playFromHere();

    void rematch();
    void showPlayers();
    void saveAs();
    void readBoard();
    void showFairness();
    void showSummaryIfDue();

    AppModel& model_;
    Controller& controller_;
    PlayCommands commands_{};
    GamePage* page_ = nullptr;
    /// The game has ended here, and its summary waits for the end to be in sight.
    bool summaryDue_ = false;
};

}  // namespace vimanam
