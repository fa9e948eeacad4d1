#include "core/rules.h"

#include <utility>

#include "core/capacity.h"

namespace vimanam {

Rules::Rules(RuleSet ruleSet, Traits traits, Board board, Dice dice)
    : ruleSet_(std::move(ruleSet)),
      traits_(std::move(traits)),
      board_(std::move(board)),
      dice_(std::move(dice)) {
    checkCapacity("seats", traits_.seats, maxSeats);
    checkCapacity("pieces of all seats", traits_.seats * traits_.piecesPerSeat, maxPieces);
    checkCapacity("moves for a throw", traits_.mostMoves.value_or(traits_.piecesPerSeat), maxMoves);
    for (const Route& route : board_.routes) {
        checkCapacity("last step", route.lastStep(), maxStep);
    }
}

}  // namespace vimanam
