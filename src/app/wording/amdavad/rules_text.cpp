#include "app/wording/rules_text.h"

#include <QCoreApplication>

#include "app/wording/amdavad/words.h"

namespace vimanam::games::amdavad {
namespace {

class AmdavadRulesWords {
    Q_DECLARE_TR_FUNCTIONS(AmdavadRulesWords)

public:
    static RuleSection aim(const RuleSet& set) {
        return {RuleTopic::Aim,
                tr("The race"),
                {{tr("%n player(s) race, with four tokens each.", nullptr, set.seats())},
                 {tr("Tokens go round the outer ring, then round the inner ring the other way, and "
                     "into the middle."),
                  true},
                 {tr("The first player with all four tokens in the middle wins.")}}};
    }

    static RuleSection throwing() {
        return {
            RuleTopic::Throwing,
            tr("Throwing"),
            {{tr("Throw four shells and count the mouths that are up. None up counts 8."), true},
             {tr("A 4 or an 8 earns another throw, even if you could not use it."), true},
             {tr("A third 4 or 8 in a row is lost, and ends your turn.")},
             {tr("Your earlier moves stand, and any other throw starts the count again."), true}}};
    }

    static RuleSection moving() {
        return {RuleTopic::Moving,
                tr("Moving"),
                {{tr("Your tokens start on the square in your colour, and move on any throw.")},
                 {tr("One token moves the whole throw. It may jump over any token, and share a "
                     "square with your own.")},
                 {tr("If you can move, you must. If you cannot, you pass."), true}}};
    }

    static RuleSection killing(const RuleSet& set) {
        return {
            RuleTopic::Capturing,
            tr("Killing"),
            {{tr("Land on another player’s lone token to kill it. It goes back to its start, "
                 "and you throw again.")},
             {tr("Two or more tokens of one side on a square cannot be killed.")},
             {tr("Other tokens may land beside them."), true},
             {set.text("inner") == "safe"
                  ? tr("Squares with a flower are safe, and so is the whole inner ring.")
                  : tr("Squares with a flower are safe. Only the gate protects the inner ring."),
              true}}};
    }

    static RuleSection gate(const RuleSet& set) {
        RuleSection section{
            RuleTopic::Gate,
            tr("The gate"),
            {{tr("Your tokens cannot enter the inner ring until a kill opens your gate.")},
             {tr("If a kill leaves all four of your tokens on your start, your gate shuts "
                 "again.")}}};
        if (set.text("blocked") == "wait") {
            section.lines.push_back({tr("At a shut gate, a token waits."), true});
            section.lines.push_back({tr("If every gate is shut and the sides have passed each "
                                        "other, every gate opens."),
                                     true});
        } else {
            section.lines.push_back({tr("At a shut gate, a token goes round again."), true});
        }
        return section;
    }

    static RuleSection finishing() {
        return {RuleTopic::Finishing,
                tr("Reaching the middle"),
                {{tr("A token needs an exact throw to reach the middle."), true}}};
    }

    static QString effect(int value) { return tr("Move %n square(s).", nullptr, value); }

    static QString boardNote() {
        return tr(
            "The published rules give no board. Ours is reconstructed from Chowka Bhara, of "
            "which Amdavad is the Gujarati form.");
    }
};

}  // namespace

void addRules(const Rules& rules, RulesText& text) {
    using Words = AmdavadRulesWords;
    const RuleSet& set = rules.ruleSet();
    text.sections = {Words::aim(set),     Words::throwing(), Words::moving(),
                     Words::killing(set), Words::gate(set),  Words::finishing()};
    text.boardNote = Words::boardNote();
    for (ThrowRow& row : text.throws) {
        row.does = Words::effect(row.outcome.thrown.value);
    }
}

}  // namespace vimanam::games::amdavad
