// The positions that a race refuses, and why.

#include <algorithm>

#include "games/track/track_rules.h"

namespace vimanam::games::track {

std::optional<Message> TrackRules::flawInSeat(const Position& position, Seat seat) const {
    for (const Place place : position.pieces(seat)) {
        if (place.isTaken()) {
            return translate("Rules", "No piece is taken for good in this game.");
        }
        if (place < origin_) {
            return translate("Rules", "This game has no home. Pieces start on step 0.");
        }
        if (place.isOnRoute() && place.step() > lastStep_) {
            return translate("Rules", "The last step is %1.").arg(lastStep_);
        }
        if (place == Place::onStep(lastStep_) && finish_ == Finish::ExactlyOn) {
            return translate("Rules", "No piece stays on step %1. One that lands there is off.")
                .arg(lastStep_);
        }
        if (!position.isGateOpen(seat) && place >= Place::onStep(gateStep_)) {
            return translate("Rules", "Seat %1 has a piece past its gate, but the gate is shut.")
                .arg(seat + 1);
        }
    }
    if (gatesShutAgain_ && position.isGateOpen(seat) && position.pieces(seat).back() == origin_) {
        return translate("Rules", "Seat %1 has every piece on its start, so its gate must be shut.")
            .arg(seat + 1);
    }
    return flawInSharing(position, seat);
}

std::optional<Message> TrackRules::flawInSharing(const Position& position, Seat seat) const {
    for (const Place place : position.pieces(seat)) {
        const SquareId square = squareOf(seat, place);
        if (square == noSquare) {
            continue;
        }
        const int own = countOn(position, seat, square);
        int all = 0;
        for (Seat other = 0; other < position.seats(); ++other) {
            all += countOn(position, other, square);
        }
        std::optional<Message> found;
        if (all > own && unsafe_[square] && !pairsAreSafe_) {
            found = translate("Rules",
                              "Seat %1 shares its step %2 with an opponent, but that square is not "
                              "safe.");
        } else if (all > 1 && sharing_ == Sharing::None) {
            found = translate("Rules",
                              "Seat %1 shares its step %2, but these rules allow one piece to a "
                              "square.");
        } else if (own > 1 && unsafe_[square] && sharing_ == Sharing::SafeOnly) {
            found = translate("Rules",
                              "Seat %1 shares its step %2, but these rules allow that only on safe "
                              "squares.");
        }
        if (found) {
            return found->arg(seat + 1).arg(place.step());
        }
    }
    return std::nullopt;
}

std::optional<Message> TrackRules::flaw(const Position& position) const {
    int winners = 0;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        if (std::optional<Message> found = flawInSeat(position, seat)) {
            return found;
        }
        winners += position.pieces(seat).front().isOff() ? 1 : 0;
    }
    if (winners > 1) {
        return translate("Rules", "Only one seat can have every piece off.");
    }
    if (winners == 1 && !position.isOver()) {
        return translate("Rules", "A seat has every piece off, so the game must be over.");
    }
    if (winners == 0 && position.isOver()) {
        return translate("Rules", "The game is marked as over, but no seat has every piece off.");
    }
    if (isTruceDue(position)) {
        return translate("Rules",
                         "The sides are past each other, so the truce must open every gate.");
    }
    return std::nullopt;
}

}  // namespace vimanam::games::track
