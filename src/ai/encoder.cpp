#include "ai/encoder.h"

namespace vimanam {
namespace {

/// How far the dice lean to many marks, from about -1 to 1.
float leanOf(const Dice& dice) {
    double marks = 0;
    for (const Outcome& outcome : dice.outcomes()) {
        marks += outcome.chance * outcome.marks;
    }
    const auto most = static_cast<double>(dice.outcomes().size() - 1);
    return static_cast<float>(3 * ((marks / most) - 0.5));
}

}  // namespace

Encoder::Encoder(const Dice& dice, const RuleSet& ruleSet) {
    int index = 0;
    const auto next = [&](float value) {
        if (value * value > 1e-9F) {
            ruleInputs_.push_back({index, value});
        }
        ++index;
    };
    const float lean = leanOf(dice);
    next(1);
    next(dice.kind() == DiceKind::Sticks ? 1 : 0);
    next(lean);
    next(lean * lean);
    for (const HouseRule& rule : ruleSet.game().houseRules) {
        if (rule.name == "dice" || rule.name == "mouth") {
            continue;
        }
        const int value = ruleSet.value(rule.name);
        const int range = rule.highest - rule.lowest;
        if (rule.words.empty()) {
            next(2 * static_cast<float>(value - rule.standard) / static_cast<float>(range));
        }
        constexpr int mostChoices = 12;
        for (int choice = rule.lowest; range < mostChoices && choice <= rule.highest; ++choice) {
            next(choice == value && value != rule.standard ? 1 : 0);
        }
    }
    checkCapacity("inputs for house rules", index, ruleInputCount);
}

}  // namespace vimanam
