#include "games/coil/game.h"

#include "games/coil/coil_rules.h"

namespace vimanam::games::coil {

Game game() {
    return {.name = "coil",
            .houseRules = {HouseRule::number("seats", 2, 2, 6),
                           HouseRule::number("length", 60, 20, 100),
                           HouseRule::number("pyramids", 4, 3, 6),
                           HouseRule::choice("sun", {"turn", "round", "slow"})},
            .ceilings = {{.rule = "length", .highest = 50, .whileRule = "sun", .isText = "slow"}},
            .presets = {{"coil-race", {"length=20", "pyramids=5", "sun=slow"}, 160},
                        {"coil-short", {"length=24", "sun=round"}, 96},
                        {"coil", {}, 120}},
            .build = [](const RuleSet& rules) -> std::shared_ptr<const Rules> {
                return std::make_shared<CoilRules>(rules);
            }};
}

}  // namespace vimanam::games::coil
