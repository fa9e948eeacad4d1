#pragma once

#include <QObject>
#include <QTimer>

#include <cstdint>
#include <memory>
#include <optional>
#include <set>

#include "app/play/announcement.h"
#include "app/play/background_job.h"

namespace vimanam {

/// What the game is waiting for.
enum class Phase : std::uint8_t {
    NoGame,
    Deciding,  ///< The next turn of the event loop, when the controller picks one of the others.
    Showing,   ///< A view, to finish showing an announcement.
    AwaitingThrow,
    AwaitingRealThrow,
    AwaitingMove,
    Thinking,
    Held,
    Browsing,  ///< Someone is looking at an earlier state.
    Over,
};

/// Why play stands still. It goes on when every hold is released.
enum class Hold : std::uint8_t {
    Paused,
    Covered,
    FileDialog,
    Coach,
    Review,
    Challenge,
    Scripted,
    TimeUp
};

/// What the program does for people without being asked.
struct Automation {
    bool throws = false;
    bool forcedMoves = false;

    bool operator==(const Automation&) const = default;
};

/// The only thing that changes the match. It commits an action first and announces it after, so
/// nothing that is shown or pondered can damage the game. An intention that does not suit the
/// phase is ignored.
class Controller : public QObject {
    Q_OBJECT

public:
    explicit Controller(QObject* parent = nullptr);

    [[nodiscard]] bool hasGame() const { return match_ != nullptr; }
    /// Only while there is a game.
    [[nodiscard]] const Match& match() const { return *match_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    /// How many actions the views should show. It lags while one is being shown, so that no view
    /// spoils a throw.
    [[nodiscard]] int shown() const;
    [[nodiscard]] const State& shownState() const { return match_->stateAt(shown()); }
    [[nodiscard]] bool isHeld(Hold hold) const { return holds_.contains(hold); }
    [[nodiscard]] bool isHeldOnlyBy(Hold hold) const { return holds_ == std::set{hold}; }

    void begin(Match match);
    void close();
    void setAutomation(Automation automation);
    /// An action that is being shown plays to its end first.
    void setHeld(Hold hold, bool held);
    /// Every announcement must be answered with this, unless interrupted() comes first.
    void finishShowing(Ticket ticket);

    void throwDice();
    void enterThrow(Throw thrown);
    void play(Move move);
    /// The mover loses the pending throw, while play is held for a challenge.
    void forfeit();
    /// Takes the next action of a script, in a game that is held. It must be legal.
    void perform(const Action& action, bool automatic);

    /// Goes back to the last move that a person was asked for, with the same throw.
    void undo();
    void redo();
    [[nodiscard]] bool canUndo() const { return undoTarget().has_value(); }
    /// Whether a person is waited for after that many actions, to make a move.
    [[nodiscard]] bool asksPersonToMove(int index) const;
    [[nodiscard]] bool canRedo() const;
    /// Takes back the last real throw, and all since, so that it can be typed again.
    void correctThrow();
    [[nodiscard]] bool canCorrectThrow() const { return lastRealThrow().has_value(); }

    /// The seat that a person at the controls speaks for: the mover, or else the next person's.
    [[nodiscard]] std::optional<Seat> personInCharge() const;
    /// In a game for two.
    void resign(Seat seat);
    void setSeats(const std::vector<SeatSetup>& seats);
    /// Records that a person has had advice, unless the game is over.
    void markAdvised();
    /// Of a game on the floor. It is saved with the next action, or at once if `isNews`.
    void setSecondsLeft(int seconds, bool isNews);
    /// For new views of the same game: drops what the old ones were showing or holding it for.
    void startOver();
    /// Plays every seat to the end at once.
    void playOut();

    /// Shows the state after `index` actions without changing the match. At the cursor, play
    /// goes on.
    void browse(int index);
    /// Browses by whole throws, forwards or back.
    void step(int throws);

signals:
    /// Another match, or none, is in hand.
    void replaced();
    /// The match is different from what was last saved.
    void committed();
    /// What was just committed ends the game. Unlike ended(), it does not wait to be shown.
    void decided();
    void announced(const vimanam::Announcement& announcement);
    /// Whatever was being shown is void: show shownState() outright.
    void interrupted();
    /// The phase or shownState() may be different.
    void changed();
    /// The last action of a game that was played here has been shown.
    void ended();

private:
    /// The one point that every jump passes through.
    void interrupt();
    void rewindTo(int cursor);
    void commit(const Action& action, bool automatic);
    void enter(Phase phase);
    void decideSoon();
    /// The one function that says what happens next.
    void decide();
    void think();

    [[nodiscard]] const SeatSetup& moverAt(int index) const;

    [[nodiscard]] std::optional<int> undoTarget() const;
    [[nodiscard]] std::optional<int> lastRealThrow() const;

    std::unique_ptr<Match> match_;
    Phase phase_ = Phase::NoGame;
    Ticket ticket_{};
    int browsed_ = 0;
    Automation automation_;
    std::set<Hold> holds_;
    QTimer decision_;
    BackgroundJob thinking_;
};

}  // namespace vimanam
