#pragma once

#include "gui/classroom/card_dealer.h"
#include "gui/classroom/position_keeper.h"
#include "gui/classroom/projector.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/feature.h"

namespace vimanam {

class AppModel;
class ClassBook;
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
        Command* cards;
        Command* ownCards;
        Command* pasteCards;
        Command* standardCards;
        Command* preparedPositions;
        Command* setUpPosition;
    };

    ClassroomFeature(Navigator& navigator, AppModel& model, BoardHost& board);

    [[nodiscard]] const Commands& commands() const { return commands_; }
    /// Previews a teacher's deck.
    void openCards(const QString& path) { dealer_.openCards(path); }
    void showPosition(int index) { positions_.showPosition(index); }

signals:
    /// For New Game to begin from.
    void gameProposed(const vimanam::GameChoice& proposal);
    void playWanted(const vimanam::Match& match);
    void worksheetsWanted(const vimanam::PreparedPosition& first);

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

    void showEditor();

    Controller& controller_;
    ClassBook& book_;
    Settings& settings_;
    BoardHost& board_;
    Projector projector_;
    CardDealer dealer_;
    PositionKeeper positions_;
    Commands commands_{};
    RiskPanel* risks_ = nullptr;
};

}  // namespace vimanam
