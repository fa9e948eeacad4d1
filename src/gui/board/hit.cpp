#include "gui/board/hit.h"

namespace vimanam {

bool makesMove(const Match& match, Piece piece, Move move) {
    const Position& position = match.state().position;
    return piece.seat == position.mover() &&
           (match.rules().traits().piecesAreAlike() ? move.from() == position.at(piece)
                                                    : move.piece() == piece.index);
}

bool isLandingOf(const Match& match, const Hit& hit, Move move) {
    const Seat mover = match.state().position.mover();
    const Board& board = match.rules().board();
    const Route& route = board.routes[mover];
    if (!move.to().isOff()) {
        return hit.square == route.squareAt(move.to().step());
    }
    // A finish with no yard of its own lies on the route's last square.
    return board.finishes[mover].shape == Yard::Shape::Unmarked ? hit.square == route.squares.back()
                                                                : hit.finish == mover;
}

}  // namespace vimanam
