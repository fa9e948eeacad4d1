#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/rules.h"
#include "core/setup.h"

namespace vimanam {

/// The mover throws. A real throw was made on a table; any other came from the program.
struct Toss {
    Throw thrown;
    bool real = false;

    bool operator==(const Toss&) const = default;
};

/// One of two seats gives up.
struct Resignation {
    Seat seat = 0;

    bool operator==(const Resignation&) const = default;
};

/// The mover failed a challenge. It takes the place of the move for the pending throw.
struct Forfeit {
    bool operator==(const Forfeit&) const = default;
};

using Action = std::variant<Toss, Move, Resignation, Forfeit>;

/// A match between two actions.
struct State {
    Position position;
    /// The throw that the mover has yet to play.
    std::optional<Throw> pending;
    /// How many throws have been made, the pending one included.
    int throws = 0;
    std::optional<Seat> resigned;

    [[nodiscard]] bool isOver() const { return position.isOver() || resigned.has_value(); }

    bool operator==(const State&) const = default;
};

/// A game being played: its set-up, its actions, and a cursor that counts the actions in force.
/// The history is the only truth; undo and redo move the cursor.
class Match {
public:
    /// Throws InputError if the seats or the starting position do not suit the rules.
    explicit Match(Setup setup);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] std::shared_ptr<const Rules> sharedRules() const { return rules_; }
    void setSeat(Seat seat, SeatSetup who) { setup_.seats.at(seat) = std::move(who); }

    /// The number of actions, those past the cursor included.
    [[nodiscard]] int length() const { return static_cast<int>(actions_.size()); }
    [[nodiscard]] int cursor() const { return cursor_; }
    /// From 0 to length().
    void seek(int cursor);
    /// Forgets the actions past the cursor.
    void truncate();

    [[nodiscard]] const Action& action(int index) const { return actions_.at(index); }
    /// The state before action `index`, or after the last one.
    [[nodiscard]] const State& stateAt(int index) const { return states_.at(index); }
    [[nodiscard]] const State& state() const { return stateAt(cursor_); }
    /// What action `index` did, if it is a move or a forfeit.
    [[nodiscard]] Events eventsOf(int index) const;
    /// As the rules give them, but for a resignation.
    [[nodiscard]] Standings standingsAt(int index) const;

    /// Who of the mover's team made the pending throw of stateAt(index), or else makes the next.
    /// Every throw, an extra one too, goes to the next member. Empty if there is no such person.
    [[nodiscard]] std::string throwerAt(int index) const;

    /// The moves for the pending throw, or none without one.
    [[nodiscard]] MoveList moves() const;
    /// What the seed gives for the next throw. Undo brings the same one back.
    [[nodiscard]] Throw nextThrow() const;
    /// Replaces whatever lay past the cursor. Throws InputError, and changes nothing, if the
    /// action is not legal now.
    void play(const Action& action);

    /// How often the players took a move back.
    int undos = 0;
    /// Whether a hint, the coach or a change of players had a hand in it.
    bool advised = false;
    [[nodiscard]] bool wasHelped() const { return advised || undos > 0; }
    /// When play began, in ISO 8601, or empty.
    std::string started;
    /// On the clock of a game on the floor. None until that has begun to run.
    std::optional<int> secondsLeft;

private:
    [[nodiscard]] State successor(const Toss& toss) const;
    [[nodiscard]] State successor(Move move) const;
    [[nodiscard]] State successor(Resignation resignation) const;
    [[nodiscard]] State successor(Forfeit forfeit) const;

    Setup setup_;
    std::shared_ptr<const Rules> rules_;
    std::vector<Action> actions_;
    std::vector<State> states_;
    int cursor_ = 0;
};

}  // namespace vimanam
