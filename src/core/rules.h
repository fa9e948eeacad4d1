#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/board.h"
#include "core/dice.h"
#include "core/error.h"
#include "core/event.h"
#include "core/game.h"
#include "core/move.h"
#include "core/position.h"

namespace vimanam {

/// Why a piece cannot use a throw.
enum class Refusal : std::uint8_t {
    AlreadyOff,
    AlreadyTaken,
    NeedsEntryThrow,
    GateShut,
    ThrowTooBig,
    TooManyRepeats,
    OwnPieceThere,
    OpponentThere,
    WrongDistance,
    MustStopAtTurn,
    OnlyMovesOnZero,
    CannotMoveOnZero,
    SunThere,
    HerdThere,
    HemmedIn,
};

/// What the rules say of a piece beyond where it stands.
enum class PieceState : std::uint8_t {
    Ordinary,
    Guarded,  ///< On an open square, but safe in company.
    Hunted,   ///< Usually safe, but open to capture now.
};

/// How one seat is doing. In a race, `points` is the pieces off.
struct Score {
    int points = 0;
    /// Only once the game is over. Several seats may share a win.
    bool won = false;
};

struct Standings {
    std::vector<Score> seats;
    /// In a timed game, the turns that all seats together have left.
    std::optional<int> turnsLeft;
};

/// The fixed facts of a game that notation, views and search read instead of asking its name.
struct Traits {
    int seats = 2;
    int piecesPerSeat = 0;
    /// One name for each of a seat's pieces, or none if they are alike.
    std::vector<std::string_view> pieceNames;
    /// The most moves that one throw can offer, if that is more than one for each piece.
    std::optional<int> mostMoves;
    /// The values that bring a piece in from home. Empty if there is no such limit.
    std::vector<int> entryValues;
    /// The values that earn another throw.
    std::vector<int> againValues;
    /// The number of such values in a row that loses the turn, or 0 for no limit.
    int repeatLimit = 0;
    bool hasGates = false;
    /// A sun walks the first route, and Position::sun() is its step.
    bool hasSun = false;
    /// Above 1 the sun is slow: it steps only when Position::roundsOnStep() would reach this.
    int roundsPerSunStep = 1;
    /// Whether the players may choose who throws first.
    bool anyoneMayStart = true;

    [[nodiscard]] bool piecesAreAlike() const { return pieceNames.empty(); }
    /// The time gone by: the sun's step or, for a slow sun, the rounds played.
    [[nodiscard]] int sunCount(const Position& position) const {
        return (position.sun() * roundsPerSunStep) + position.roundsOnStep();
    }
    void setSunCount(Position& position, int count) const {
        position.setSun(count / roundsPerSunStep);
        position.setRoundsOnStep(count % roundsPerSunStep);
    }
};

/// The rules of one game under one choice of house rules. Immutable, so threads share it freely.
/// Unless said otherwise, a position must be legal and not over, and a throw must be on the dice.
class Rules {
public:
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    Rules(Rules&&) = delete;
    Rules& operator=(Rules&&) = delete;
    virtual ~Rules() = default;

    [[nodiscard]] const RuleSet& ruleSet() const { return ruleSet_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Dice& dice() const { return dice_; }

    [[nodiscard]] virtual Position start() const = 0;
    /// Never empty: a pass is a move.
    [[nodiscard]] virtual MoveList moves(const Position& position, Throw thrown) const = 0;
    /// The move must be one of moves(). What it did is appended to `events`, if given.
    [[nodiscard]] Position after(const Position& position, Throw thrown, Move move,
                                 Events* events = nullptr) const {
        return play(position, thrown, move, events);
    }
    /// The mover loses the throw and the turn: no piece moves and nothing earns another throw.
    [[nodiscard]] Position afterForfeit(const Position& position, Events* events = nullptr) const {
        return withTurnEnded(position, events);
    }
    /// Why the mover's piece cannot go to the step `target` or, without one, anywhere.
    [[nodiscard]] std::optional<Refusal> whyNot(const Position& position, Throw thrown, int piece,
                                                std::optional<int> target = std::nullopt) const {
        return refusal(position, thrown, piece, target);
    }

    /// For finished positions too.
    [[nodiscard]] virtual Standings standings(const Position& position) const = 0;
    /// For finished positions too.
    [[nodiscard]] virtual PieceState stateOf(const Position& position, Piece piece) const = 0;
    /// Whether the seat's gate is shut and no throws can ever open it, so that it cannot win.
    [[nodiscard]] virtual bool isShutOut(const Position& position, Seat seat) const = 0;

    /// Why a position of the right size, with like pieces sorted, is not legal.
    [[nodiscard]] virtual std::optional<Message> flaw(const Position& position) const = 0;
    /// A position of the right size that was put together by hand, with what follows by itself
    /// applied: like pieces sorted and a due truce called. It may still have a flaw().
    [[nodiscard]] virtual Position settled(Position position) const = 0;

protected:
    /// Throws std::length_error if the game is beyond a limit in capacity.h.
    Rules(RuleSet ruleSet, Traits traits, Board board, Dice dice);

private:
    [[nodiscard]] virtual Position play(const Position& position, Throw thrown, Move move,
                                        Events* events) const = 0;
    [[nodiscard]] virtual Position withTurnEnded(Position position, Events* events) const = 0;
    [[nodiscard]] virtual std::optional<Refusal> refusal(const Position& position, Throw thrown,
                                                         int piece,
                                                         std::optional<int> target) const = 0;

    RuleSet ruleSet_;
    Traits traits_;
    Board board_;
    Dice dice_;
};

}  // namespace vimanam
