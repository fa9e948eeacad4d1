#include "app/lab/class_game.h"

#include "games/catalogue.h"

namespace vimanam {
namespace {

/// 0 if the rules have no shells to bend, 2 if they have this many, and otherwise 1.
int shellLikeness(const RuleSet& rules, int shells) {
    const std::shared_ptr<const Rules> built = rules.build();
    if (!rules.has("mouth") || built->dice().kind() != DiceKind::Cowries) {
        return 0;
    }
    return built->dice().count() == shells ? 2 : 1;
}

}  // namespace

GameChoice choiceWithShells(GameChoice choice, int shells, int mouthPercent) {
    RuleSet& rules = choice.setup.rules;
    for (const Game& game : catalogue()) {
        if (const RuleSet other(catalogue(), game.presets.front().name);
            shellLikeness(other, shells) > shellLikeness(rules, shells)) {
            rules = other;
            choice.setup.seats.resize(rules.seats());
            keepColoursApart(choice.setup.seats, 0);
            choice.first = 0;
        }
    }
    choice.setup.floor.reset();
    rules.set("mouth", std::to_string(mouthPercent));
    return choice;
}

}  // namespace vimanam
