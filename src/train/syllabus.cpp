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

}  // namespace

std::vector<Subject> syllabusFor(const RuleSet& main, double mainShare, int variants,
                                 Random& random) {
    const std::string network = networkNameFor(main);
    constexpr double presetShare = 0.06;
    double rest = 1 - mainShare;
    std::vector<Subject> subjects{{main, mainShare}};
    for (const Preset& preset : main.game().presets) {
        const RuleSet rules(catalogue(), preset.name);
        if (rules != main && networkNameFor(rules) == network && rest > 2 * presetShare) {
            subjects.push_back({rules, presetShare});
            rest -= presetShare;
        }
    }
    for (int found = 0; found < variants && rest > 0;) {
        if (const RuleSet rules = randomVariant(main, random); networkNameFor(rules) == network) {
            subjects.push_back({rules, rest / variants});
            ++found;
        }
    }
    std::erase_if(subjects, [](const Subject& subject) { return subject.share <= 0; });
    return subjects;
}

}  // namespace vimanam::train
