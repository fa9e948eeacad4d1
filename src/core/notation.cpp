#include "core/notation.h"

#include <algorithm>
#include <vector>

#include "core/text.h"

namespace vimanam {
namespace {

std::string placeText(Place place) {
    if (place.isHome()) {
        return "home";
    }
    if (place.isOff()) {
        return "off";
    }
    return place.isTaken() ? "by" + std::to_string(place.taker() + 1)
                           : std::to_string(place.step());
}

std::optional<int> numberWithin(std::string_view text, int lowest, int highest) {
    const std::optional<int> number = wholeNumber(text);
    return number && *number >= lowest && *number <= highest ? number : std::nullopt;
}

Place parsePlace(const Rules& rules, Seat seat, std::string_view text) {
    if (text == "home") {
        return Place::home();
    }
    if (text == "off") {
        return Place::off();
    }
    if (text.starts_with("by")) {
        if (const auto taker = numberWithin(text.substr(2), 1, rules.traits().seats)) {
            return Place::takenBy(*taker - 1);
        }
        throw InputError(translate("Rules", "\"%1\" names no seat. The seats are 1 to %2.")
                             .arg(text)
                             .arg(rules.traits().seats));
    }
    const Route& route = rules.board().routes[seat];
    if (const auto step = numberWithin(text, route.firstStep, route.lastStep())) {
        return Place::onStep(*step);
    }
    throw InputError(
        translate("Rules", "\"%1\" is not a place. Use home, off or a step from %2 to %3.")
            .arg(text)
            .arg(route.firstStep)
            .arg(route.lastStep()));
}

void parseSeat(const Rules& rules, Seat seat, std::string_view text, Position& position) {
    if (text.ends_with('+')) {
        if (!rules.traits().hasGates) {
            throw InputError(translate("Rules", "This game has no gates, so leave out the +."));
        }
        position.setGateOpen(seat, true);
        text.remove_suffix(1);
    }
    const std::vector<std::string_view> places = split(text, ',');
    if (std::ssize(places) != position.piecesPerSeat()) {
        throw InputError(translate("Rules", "Seat %1 must list %2 pieces, but it lists %3.")
                             .arg(seat + 1)
                             .arg(position.piecesPerSeat())
                             .arg(std::ssize(places)));
    }
    const std::span<Place> pieces = position.pieces(seat);
    std::transform(places.begin(), places.end(), pieces.begin(),
                   [&](std::string_view place) { return parsePlace(rules, seat, place); });
    if (rules.traits().piecesAreAlike()) {
        std::sort(pieces.begin(), pieces.end());
    }
}

void parseSun(const Rules& rules, std::string_view text, Position& position) {
    const int perStep = rules.traits().roundsPerSunStep;
    const int sunset = (rules.board().routes.front().lastStep() + 1) * perStep;
    const std::optional<int> count = numberWithin(text, 0, sunset);
    if (!count) {
        const Message complaint =
            perStep == 1
                ? translate("Rules",
                            "The position must end with : and the sun's step, from 0 to %1.")
                : translate("Rules",
                            "The position must end with : and the rounds played, from 0 to %1.");
        throw InputError(complaint.arg(sunset));
    }
    rules.traits().setSunCount(position, *count);
}

void parseCounter(const Rules& rules, std::optional<std::string_view> text, Position& position) {
    const Traits& traits = rules.traits();
    if (traits.hasSun) {
        parseSun(rules, text.value_or(""), position);
    } else if (text) {
        if (traits.repeatLimit == 0 || position.isOver()) {
            throw InputError(
                translate("Rules", "Nothing is counted here, so leave out \":%1\".").arg(*text));
        }
        const std::optional<int> repeats = numberWithin(*text, 1, traits.repeatLimit - 1);
        if (!repeats) {
            throw InputError(
                translate("Rules", "\"%1\" is not a count of throws in a row. Use 1 to %2.")
                    .arg(*text)
                    .arg(traits.repeatLimit - 1));
        }
        position.setRepeats(*repeats);
    }
}

void parseTurn(const Rules& rules, std::string_view text, Position& position) {
    const std::size_t colon = text.find(':');
    const std::string_view mover = text.substr(0, colon);
    if (mover == "-") {
        position.setOver();
    } else if (const auto seat = numberWithin(mover, 1, position.seats())) {
        position.setMover(*seat - 1);
    } else {
        throw InputError(
            translate("Rules", "\"%1\" is not a seat to throw. Use 1 to %2, or - after the end.")
                .arg(mover)
                .arg(position.seats()));
    }
    parseCounter(
        rules,
        colon == std::string_view::npos ? std::nullopt : std::optional(text.substr(colon + 1)),
        position);
}

/// In lower case, with single spaces and none beside the marks that join the parts.
std::string closedUp(std::string_view text) {
    const std::string plain = lowered(withPlainSpaces(text));
    std::string result;
    for (const std::string_view word : words(plain)) {
        const bool joins = result.empty() ||
                           std::string_view(",/:").find(result.back()) != std::string_view::npos ||
                           std::string_view(",/:+").find(word.front()) != std::string_view::npos;
        result.append(joins ? "" : " ").append(word);
    }
    return result;
}

}  // namespace

std::string positionText(const Rules& rules, const Position& position) {
    std::vector<std::string> seats;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        std::vector<std::string> places;
        for (const Place place : position.pieces(seat)) {
            places.push_back(placeText(place));
        }
        seats.push_back(joined(places, ",") + (position.isGateOpen(seat) ? "+" : ""));
    }
    std::string text = joined(seats, "/") + ' ';
    text += position.isOver() ? "-" : std::to_string(position.mover() + 1);
    if (rules.traits().hasSun) {
        text += ':' + std::to_string(rules.traits().sunCount(position));
    } else if (position.repeats() > 0) {
        text += ':' + std::to_string(position.repeats());
    }
    return text;
}

Position parsePosition(const Rules& rules, std::string_view text) {
    const std::string tidy = closedUp(text);
    const std::vector<std::string_view> parts = words(tidy);
    if (parts.size() != 2) {
        throw InputError(
            translate("Rules", "A position is the seats, a space and the seat to throw, as in %1")
                .arg(positionText(rules, rules.start())));
    }
    Position position(rules.traits().seats, rules.traits().piecesPerSeat);
    const std::vector<std::string_view> seats = split(parts[0], '/');
    if (std::ssize(seats) != position.seats()) {
        throw InputError(translate("Rules", "The position must have %1 seats, but it has %2.")
                             .arg(position.seats())
                             .arg(std::ssize(seats)));
    }
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        parseSeat(rules, seat, seats[seat], position);
    }
    parseTurn(rules, parts[1], position);
    if (const std::optional<Message> flaw = rules.flaw(position)) {
        throw InputError(*flaw);
    }
    return position;
}

std::string moveText(const Rules& rules, Move move) {
    if (move.isPass()) {
        return "pass";
    }
    const Traits& traits = rules.traits();
    const std::string subject = traits.piecesAreAlike()
                                    ? placeText(move.from())
                                    : std::string(traits.pieceNames[move.piece()]);
    return subject + '-' + placeText(move.to());
}

Move parseMove(const Rules& rules, const Position& position, Throw thrown, std::string_view text) {
    std::string wanted = lowered(withPlainSpaces(text));
    std::erase(wanted, ' ');
    std::vector<std::string> legal;
    for (const Move move : rules.moves(position, thrown)) {
        legal.push_back(moveText(rules, move));
        if (legal.back() == wanted) {
            return move;
        }
    }
    throw InputError(
        translate("Rules", "\"%1\" is not a legal move with a throw of %2. Use one of: %3.")
            .arg(text)
            .arg(thrown.value)
            .arg(joined(legal, ", ")));
}

Situation parseSituation(const Rules& rules, std::string_view text) {
    const std::string tidy = closedUp(text);
    if (words(tidy).size() != 3) {
        throw InputError(translate("Rules", "Write a position and then a throw, as in %1 1")
                             .arg(positionText(rules, rules.start())));
    }
    const std::string_view whole = tidy;
    const std::size_t lastSpace = whole.rfind(' ');
    const Position position = parsePosition(rules, whole.substr(0, lastSpace));
    if (position.isOver()) {
        throw InputError(translate("Rules", "The game is over, so there is no move to make."));
    }
    return {position, rules.dice().parse(whole.substr(lastSpace + 1))};
}

}  // namespace vimanam
