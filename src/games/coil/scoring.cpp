#include "games/coil/scoring.h"

namespace vimanam::games::coil {

ScoreParts scorePartsOf(const Position& position, Seat seat) {
    ScoreParts parts;
    for (const Place place : position.pieces(seat)) {
        parts.animalsOut += place.isOff() ? 1 : 0;
        parts.animalsAtHome += place.isHome() ? 1 : 0;
    }
    for (Seat other = 0; other < position.seats(); ++other) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            if (position.at({other, index}) == Place::takenBy(seat)) {
                ++(index == lion ? parts.lionsTaken : parts.animalsTaken);
            }
        }
    }
    return parts;
}

}  // namespace vimanam::games::coil
