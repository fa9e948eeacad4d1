// The positions that the Coil refuses, and why.

#include "games/coil/coil_rules.h"

namespace vimanam::games::coil {

std::optional<Message> CoilRules::flawInPiece(const Position& position, Piece piece) const {
    const Place place = position.at(piece);
    if (place.isTaken()) {
        if (place.taker() == piece.seat || place.taker() >= position.seats()) {
            return translate("Rules", "A piece of seat %1 can only be taken by another seat.")
                .arg(piece.seat + 1);
        }
        return std::nullopt;
    }
    if (piece.index == lion && (!place.isOnRoute() || place.step() > head_)) {
        return translate("Rules", "The lion of seat %1 must be on a square from 1 to %2, or taken.")
            .arg(piece.seat + 1)
            .arg(head_);
    }
    if (!place.isOnRoute()) {
        return std::nullopt;
    }
    const int square = squareOf(place);
    if (square < 1) {
        return translate("Rules", "The steps run from 1 to %1.").arg(sunset() - 1);
    }
    const Occupants there = occupants(position, piece.seat, square);
    if (square == head_) {
        if (there.ownAnimals + (there.ownLion ? 1 : 0) > 1) {
            return translate("Rules", "Seat %1 has two pieces on the head, which holds only one.")
                .arg(piece.seat + 1);
        }
    } else if (there.otherAnimals + there.otherLions > 0) {
        return translate("Rules", "Opponents cannot stand together on square %1.").arg(square);
    } else if (there.ownLion && there.ownAnimals > 0) {
        return translate("Rules", "The lion on square %1 must stand alone.").arg(square);
    }
    return std::nullopt;
}

std::optional<Message> CoilRules::flaw(const Position& position) const {
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            if (std::optional<Message> found = flawInPiece(position, {seat, index})) {
                return found;
            }
        }
    }
    if (position.sun() > sunset() || position.isOver() != (position.sun() == sunset())) {
        return translate("Rules", "The game is over exactly when the sun is on step %1.")
            .arg(sunset());
    }
    const Seat due = position.sun() % position.seats();
    if (sunMovesEveryTurn_ && !position.isOver() && position.mover() != due) {
        return translate("Rules", "With the sun on step %1, it is the turn of seat %2.")
            .arg(position.sun())
            .arg(due + 1);
    }
    return std::nullopt;
}

}  // namespace vimanam::games::coil
