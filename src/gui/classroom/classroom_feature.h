#pragma once

#include "gui/classroom/card_dealer.h"
#include "gui/classroom/projector.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/feature.h"

namespace vimanam {

class BoardPage;
class RiskPanel;

/// Classroom mode and a teacher's tools: teams, marks on the board, challenges and positions.
class ClassroomFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* classroomMode;
        Command* leave;
        QMenu* screens;
        Command* classGame;
        Command* stepNumbers;
        Command* squareLetters;
        Command* showRisk;
        Command* wholeTurn;
        Command* challenges;
        Command* ownCards;
        Command* pasteCards;
        Command* standardCards;
        Command* preparedPositions;
        Command* setUpPosition;
    };

    ClassroomFeature(Navigator& navigator, Controller& controller, Settings& settings,
                     BoardHost& board);

    [[nodiscard]] const Commands& commands() const { return commands_; }
    /// Previews a teacher's deck.
    void openCards(const QString& path) { dealer_.openCards(path); }

signals:
    /// For New Game to begin from.
    void gameProposed(const vimanam::GameChoice& proposal);
    void playWanted(const vimanam::Match& match);

protected:
    void refresh() override;

private:
    void addModeCommands();
    void addBoardCommands();
    void addCardCommands();
    void addPositionCommands();

    void listScreens();
    void proposeTeams();
    void countWholeTurn(bool whole);
    void markBoard();
    void showPreparedPositions();
    void showEditor();
    void connectPage(const BoardPage& page);
    void savePosition(const Match& match);

    Controller& controller_;
    Settings& settings_;
    BoardHost& board_;
    Projector projector_;
    CardDealer dealer_;
    Commands commands_{};
    RiskPanel* risks_ = nullptr;
};

}  // namespace vimanam
