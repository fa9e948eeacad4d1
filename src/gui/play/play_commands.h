#pragma once

#include "gui/input/command.h"

namespace vimanam {

/// All that can be done to the game in hand, but for picking a move. PlayFeature makes them.
struct PlayCommands {
    Command* throwDice;
    Command* hint;
    Command* undo;
    Command* redo;
    Command* correctThrow;
    Command* pause;
    Command* handOver;
    Command* resign;

    // Answers to the coach.
    Command* thinkAgain;
    Command* showBetterMove;
    Command* playOn;

    // Looking through the game.
    Command* stepBack;
    Command* stepForward;
    Command* toFirst;
    Command* toLatest;
    Command* playFromHere;

    // The game as a whole.
    Command* rematch;
    Command* players;
    Command* saveAs;
    Command* readBoard;
    Command* fairness;
};

}  // namespace vimanam
