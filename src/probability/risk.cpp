#include "probability/risk.h"

#include <algorithm>
#include <utility>

#include "probability/detail/capture_search.h"

namespace vimanam {
namespace {

Risk riskToVictim(const Rules& rules, Position position, const detail::Victim& victim,
                  Horizon horizon) {
    if (!position.isOver() && position.mover() == victim.seat) {
        position = rules.afterForfeit(position);
    }
    Risk risk;
    Fraction escape(1, 1);
    double leastEscape = 1;
    for (; !position.isOver() && position.mover() != victim.seat;
         position = rules.afterForfeit(position)) {
        detail::CaptureChance found = detail::bestCaptureChance(rules, position, victim, horizon);
        escape *= found.threat.chance.complement();
        leastEscape *= 1 - found.atMost;
        if (found.movesCounted &&
            (!risk.movesCounted || *found.movesCounted < *risk.movesCounted)) {
            risk.movesCounted = found.movesCounted;
        }
        if (!found.threat.chance.isZero()) {
            risk.threats.push_back(std::move(found.threat));
        }
    }
    risk.chance = escape.complement();
    risk.atMost = std::max(risk.chance.value(), risk.movesCounted ? 1 - leastEscape : 0);
    return risk;
}

}  // namespace

Risk riskToPiece(const Rules& rules, const Position& position, Piece piece, Horizon horizon) {
    if (!position.at(piece).isOnRoute()) {
        return {};
    }
    return riskToVictim(rules, position, {piece.seat, piece.index}, horizon);
}

Risk riskToSide(const Rules& rules, const Position& position, Seat seat, Horizon horizon) {
    return riskToVictim(rules, position, {seat, std::nullopt}, horizon);
}

Risk riskOfMove(const Rules& rules, const Position& position, Throw thrown, Move move,
                Horizon horizon) {
    if (move.isPass()) {
        return {};
    }
    const Position next = rules.after(position, thrown, move);
    Piece moved{position.mover(), move.piece()};
    if (rules.traits().piecesAreAlike()) {
        const std::span<const Place> own = next.pieces(moved.seat);
        moved.index = static_cast<int>(std::find(own.begin(), own.end(), move.to()) - own.begin());
    }
    return riskToPiece(rules, next, moved, horizon);
}

Risk riskAfterMove(const Rules& rules, const Position& position, Throw thrown, Move move,
                   Horizon horizon) {
    return riskToSide(rules, rules.after(position, thrown, move), position.mover(), horizon);
}

}  // namespace vimanam
