#include "gui/board/meant_move.h"

namespace vimanam {

std::vector<int> movesMeant(const Match& match, const Hit& hit) {
    if (hit.badge) {
        return {*hit.badge};
    }
    const Position& position = match.state().position;
    const bool ownPiece = hit.piece && hit.piece->seat == position.mover() &&
                          !position.at(*hit.piece).isOff() && !position.at(*hit.piece).isTaken();
    const MoveList moves = match.moves();
    std::vector<int> meant;
    for (int index = 0; index < moves.size(); ++index) {
        const Move move = moves[index];
        if (!move.isPass() &&
            (ownPiece ? makesMove(match, *hit.piece, move) : isLandingOf(match, hit, move))) {
            meant.push_back(index);
        }
    }
    return meant;
}

std::optional<Move> moveMeant(const Match& match, const Hit& hit, std::optional<Piece> carried) {
    const MoveList moves = match.moves();
    if (!carried) {
        const std::vector<int> meant = movesMeant(match, hit);
        return meant.size() == 1 ? std::optional(moves[meant.front()]) : std::nullopt;
    }
    for (const Move move : moves) {
        if (!move.isPass() && makesMove(match, *carried, move) && isLandingOf(match, hit, move)) {
            return move;
        }
    }
    return std::nullopt;
}

}  // namespace vimanam
