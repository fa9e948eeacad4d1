#pragma once

// A game that is played life-size: see FloorPlay.

#include <QObject>
#include <QString>
#include <QTimer>

#include <vector>

#include "app/play/controller.h"
#include "core/game.h"
#include "core/match.h"
#include "core/position.h"
#include "core/rules.h"

namespace vimanam {

inline constexpr int mostFloorTeams = 4;

/// Those of Human Amdavad.
[[nodiscard]] RuleSet floorRules(int teams);

/// Who is to walk where because of the last move among the first `actions`, in sentences. A team's
/// first members are its walkers, if it has one for each piece.
[[nodiscard]] QString walkText(const Match& match, int actions);

/// Whether every team has had as many turns as the others.
[[nodiscard]] bool isRoundComplete(const Match& match);

struct TeamRank {
    Seat seat = 0;
    /// From 1. Teams that have come equally far share one.
    int place = 1;
    /// Of all its pieces along their route.
    int steps = 0;
};

/// The furthest first.
[[nodiscard]] std::vector<TeamRank> ranking(const Rules& rules, const Position& position);

/// Runs the clock of the game in hand, if it is on the floor, while it is played or a card is up.
/// Once the time is gone it holds the game at the end of a round.
class FloorClock : public QObject {
    Q_OBJECT

public:
    explicit FloorClock(Controller& controller);

    [[nodiscard]] bool isOnFloor() const;
    /// Only of a game on the floor.
    [[nodiscard]] int secondsLeft() const;
    void setSecondsLeft(int seconds);
    /// One second goes by.
    void tick();

signals:
    void changed();

private:
    void follow();

    Controller& controller_;
    QTimer timer_;
};

}  // namespace vimanam
