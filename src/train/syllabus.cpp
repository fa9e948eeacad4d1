#include "train/syllabus.h"

#include "ai/network_evaluator.h"
#include "games/catalogue.h"

namespace vimanam::train {
namespace {

/// Each house rule is the standard one a third of the time, and otherwise any at all.
RuleSet randomVariant(RuleSet rules, Random& random) {
    for (const HouseRule& rule : rules.game().houseRules) {
        const int any = rule.lowest + random.below(rule.highest - rule.lowest + 1);
        rules.setAndFit(rule.name, rule.text(random.below(3) == 0 ? rule.standard : any));
    }
    return rules;
}

/// A lone coin leaves no choices and is soon learnt. Over five are dear, and play much alike.
bool isKept(const RuleSet& rules, Random& random) {
    if (rules.game().name != "vimanam") {
        return true;
    }
    const int coins = rules.value("coins");
    constexpr int most = 12;
    const int weight = coins == 1 ? 2 : coins <= 3 ? most : coins <= 5 ? 6 : 3;
    return random.below(most) < weight;
}

}  // namespace

std::vector<Subject> syllabusFor(const RuleSet& main, double mainShare, int variants,
                                 Random& random) {
    const auto belongs = [network = networkNameFor(main)](const RuleSet& rules) {
        return networkNameFor(rules) == network;
    };
    constexpr double presetShare = 0.04;
    double rest = 1 - mainShare;
    std::vector<Subject> subjects{{main, mainShare}};
    for (const Preset& preset : main.game().presets) {
        const RuleSet rules(catalogue(), preset.name);
        if (rules != main && belongs(rules) && rest > 2 * presetShare) {
            subjects.push_back({rules, presetShare});
            rest -= presetShare;
        }
    }
    for (int found = 0; found < variants && rest > 0;) {
        if (const RuleSet rules = randomVariant(main, random);
            belongs(rules) && isKept(rules, random)) {
            subjects.push_back({rules, rest / variants, true});
            ++found;
        }
    }
    std::erase_if(subjects, [](const Subject& subject) { return subject.share <= 0; });
    return subjects;
}

}  // namespace vimanam::train
