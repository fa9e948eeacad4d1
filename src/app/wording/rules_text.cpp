#include "app/wording/rules_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

class RulesWords {
    Q_DECLARE_TR_FUNCTIONS(RulesWords)
};

/// The number that each outcome's weight is a whole multiple of.
std::uint64_t commonWeight(const Dice& dice) {
    std::uint64_t common = 0;
    for (const Outcome& outcome : dice.outcomes()) {
        common = std::gcd(common, outcome.weight);
    }
    return common;
}

QString throwChanceText(const Dice& dice, const Outcome& outcome) {
    constexpr std::uint64_t mostWays = 64;
    const std::uint64_t unit = commonWeight(dice);
    if (dice.totalWeight() / unit <= mostWays) {
        return RulesWords::tr("%1 in %2").arg(outcome.weight / unit).arg(dice.totalWeight() / unit);
    }
    return outcome.chance < 0.005 ? RulesWords::tr("under 1%") : percentText(outcome.chance);
}

}  // namespace

RulesText rulesText(const Rules& rules) {
    RulesText text;
    text.title = rulesTitle(rules.ruleSet());
    text.oursNote =
        RulesWords::tr("† marks our own decision, where the published rules do not say.");
    const Dice& dice = rules.dice();
    const std::vector<int>& again = rules.traits().againValues;
    for (const Outcome& outcome : dice.outcomes()) {
        text.throws.push_back(
            {.outcome = outcome,
             .shows = marksText(dice.kind(), outcome.marks),
             .throwsAgain = std::count(again.begin(), again.end(), outcome.thrown.value) > 0,
             .chance = throwChanceText(dice, outcome)});
    }
    phrasebookFor(rules.ruleSet().game()).addRules(rules, text);
    if (const RuleSet& set = rules.ruleSet();
        dice.kind() == DiceKind::Cowries && set.value("mouth") != 50) {
        for (RuleSection& section : text.sections) {
            if (section.topic == RuleTopic::Throwing) {
                section.lines.push_back(
                    {RulesWords::tr("In this game a shell lands mouth up %n time(s) in 100.",
                                    nullptr, set.value("mouth"))});
            }
        }
    }
    return text;
}

QString markedText(const RuleLine& line) {
    return line.ours ? line.text + QStringLiteral("\u00a0†") : line.text;
}

QString effectText(const ThrowRow& row) {
    return sentences({row.does, row.throwsAgain ? RulesWords::tr("Throw again.") : QString()});
}

}  // namespace vimanam
