#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules.h"
#include "probability/fraction.h"

// The chance of being captured before one's own next turn, if every opponent who throws until then
// plays for that capture alone. The owner moves nothing more, even with a throw in hand, and an
// opponent who misses leaves the pieces as they are for the next. docs/risk.md has the rest.
//
// These functions share no state. NextThrow takes microseconds; ask for WholeTurn from a worker.
namespace vimanam {

enum class Horizon : std::uint8_t {
    NextThrow,  ///< One throw for each opponent.
    WholeTurn,  ///< One turn for each opponent, with every extra throw that it earns.
};

/// One run of throws that makes the capture.
struct CaptureWay {
    std::vector<Throw> throws;
};

/// What one opponent can do.
struct Threat {
    static constexpr int mostWays = 12;

    Seat seat = 0;
    Fraction chance;
    /// The likeliest first. No two overlap.
    std::vector<CaptureWay> ways;
    bool hasMoreWays = false;
};

struct Risk {
    Fraction chance;
    /// The opponents whose chance is not zero, in the order in which they throw.
    std::vector<Threat> threats;
    /// Set if a turn can go too many ways to follow each to its end. Then `chance` is exactly that
    /// of a capture within this many moves, and that of the whole turn is from it to `atMost`.
    std::optional<int> movesCounted;
    double atMost = 0;
};

/// Zero for a piece that is not on the board, and once the game is over.
[[nodiscard]] Risk riskToPiece(const Rules& rules, const Position& position, Piece piece,
                               Horizon horizon);

/// The chance that the seat loses at least one piece.
[[nodiscard]] Risk riskToSide(const Rules& rules, const Position& position, Seat seat,
                              Horizon horizon);

/// The risk to the moved piece where it lands, after one of Rules::moves(). Zero for a pass.
[[nodiscard]] Risk riskOfMove(const Rules& rules, const Position& position, Throw thrown, Move move,
                              Horizon horizon);

/// The risk to the mover's whole side after the move, which is what "safer" compares: a move to
/// a safe square may leave another piece in the open.
[[nodiscard]] Risk riskAfterMove(const Rules& rules, const Position& position, Throw thrown,
                                 Move move, Horizon horizon);

}  // namespace vimanam
