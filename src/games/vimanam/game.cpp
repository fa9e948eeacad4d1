#include "games/vimanam/game.h"

#include "games/track/track_rules.h"
#include "games/vimanam/board.h"

namespace vimanam::games::vimanam {
namespace {

Dice makeDice(const RuleSet& rules) {
    constexpr int blankValue = 12;
    const std::string kind = rules.text("dice");
    if (kind == "sticks") {
        return {DiceKind::Sticks, 2, blankValue};
    }
    return {kind == "cubes" ? DiceKind::Cubes : DiceKind::Cowries, 6, blankValue,
            rules.value("mouth")};
}

std::shared_ptr<const Rules> buildRules(const RuleSet& rules) {
    const int spacing = rules.value("board");
    const int coins = rules.value("coins");
    const int gateStep = (10 * spacing) + (rules.text("gate") == "stem" ? 1 : 0);
    return std::make_shared<track::TrackRules>(
        rules,
        track::TrackDescription{.traits = {.seats = 2,
                                           .piecesPerSeat = coins,
                                           .entryValues = {1, 5},
                                           .againValues = {1, 5, 6, 12},
                                           .hasGates = true},
                                .board = makeBoard(spacing, coins, gateStep),
                                .dice = makeDice(rules),
                                .sharing = static_cast<track::Sharing>(rules.value("sharing")),
                                .finish = static_cast<track::Finish>(rules.value("finish"))});
}

}  // namespace

Game game() {
    return {
        .name = "vimanam",
        .houseRules = {HouseRule::number("board", 5, 3, 6), HouseRule::number("coins", 6, 1, 12),
                       HouseRule::choice("dice", {"cowries", "cubes", "sticks"}),
                       HouseRule::number("mouth", 50, 20, 80),
                       HouseRule::choice("sharing", {"any", "safe", "none"}),
                       HouseRule::choice("finish", {"beyond", "on", "any"}),
                       HouseRule::choice("gate", {"corner", "stem"})},
        .presets = {{"classic", {}, 335},
                    {"quick", {"board=3", "coins=3", "finish=any"}, 98},
                    {"beads", {"sharing=none", "finish=on", "gate=stem"}, 320},
                    {"sticks", {"dice=sticks"}, 270},
                    {"family", {"dice=sticks", "coins=12"}, 550}},
        .build = buildRules};
}

}  // namespace vimanam::games::vimanam
