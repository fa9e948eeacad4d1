#pragma once

#include <array>
#include <memory>
#include <utility>

#include "games/track/track_rules.h"

namespace vimanam::support {

/// A race of any size along one shared row of squares, which any throw past the end finishes.
inline std::shared_ptr<const Rules> buildRow(const RuleSet& rules) {
    const int length = rules.value("squares");
    Board board{.squares = std::vector<Square>(length)};
    board.squares.front().safe = true;
    Route route{.gateStep = length};
    for (SquareId square = 0; square < length; ++square) {
        route.squares.push_back(square);
    }
    board.routes.assign(rules.seats(), route);
    return std::make_shared<games::track::TrackRules>(
        rules,
        games::track::TrackDescription{.traits = {.seats = rules.seats(),
                                                  .piecesPerSeat = rules.value("pieces"),
                                                  .hasGates = true},
                                       .board = std::move(board),
                                       .dice = Dice(DiceKind::Cowries, 4, rules.value("blank")),
                                       .finish = games::track::Finish::AnyBeyond});
}

/// A game that has rules and nothing else: no words and no network.
inline RuleSet newGame() {
    static const std::array all{Game{
        .name = "row",
        .houseRules = {HouseRule::number("seats", 2, 2, 9), HouseRule::number("pieces", 2, 1, 99),
                       HouseRule::number("squares", 20, 20, 999),
                       HouseRule::number("blank", 8, 5, 99)},
        .presets = {{"row"}},
        .build = buildRow}};
    return {all, "row"};
}

}  // namespace vimanam::support
