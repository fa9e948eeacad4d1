#include "app/wording/rules_text.h"

#include <QCoreApplication>

#include <algorithm>

#include "app/wording/vimanam/words.h"

namespace vimanam::games::vimanam {
namespace {

class VimanamRulesWords {
    Q_DECLARE_TR_FUNCTIONS(VimanamRulesWords)

public:
    static RuleSection aim(const RuleSet& set) {
        return {RuleTopic::Aim,
                tr("The race"),
                {{tr("Two players race, with %n coin(s) each.", nullptr, set.value("coins"))},
                 {tr("You both go up the bridge, round the ring in opposite directions, up the "
                     "stem and along your own arm.")},
                 {tr("The first player to bear every coin off the board wins.")},
                 {tr("The first player starts, unless you choose or roll a die for it."), true}}};
    }

    static RuleSection throwing(DiceKind kind) {
        RuleSection section{RuleTopic::Throwing, tr("Throwing")};
        if (kind == DiceKind::Sticks) {
            section.lines = {{tr("Throw two stick dice and add up the spots.")},
                             {tr("Two blanks count 12, and each number does what it does with "
                                 "shells."),
                              true}};
        } else if (kind == DiceKind::Cubes) {
            section.lines = {{tr("Throw six dice and count those that show 1, 3 or 5.")},
                             {tr("If none of them does, the throw counts 12.")}};
        } else {
            section.lines = {{tr("Throw six shells and count those that land mouth up.")},
                             {tr("If no mouth is up, the throw counts 12.")}};
        }
        section.lines.push_back({tr("A 1, 5, 6 or 12 earns another throw.")});
        section.lines.push_back({tr("It does so even if you could not use it."), true});
        return section;
    }

    static RuleSection moving(const RuleSet& set) {
        RuleSection section{
            RuleTopic::Moving,
            tr("Moving"),
            {{tr("Coins start at home. A 1 or a 5 can bring one in, onto your first square.")},
             {tr("Otherwise, one coin moves the whole throw. It may jump over any coin.")},
             {tr("If you can move, you must. If you cannot, you pass."), true}}};
        const std::string sharing = set.text("sharing");
        if (sharing == "none") {
            section.lines.push_back(
                {tr("Only one coin fits on a square, so a coin on a safe square blocks it.")});
        } else {
            section.lines.push_back({sharing == "safe"
                                         ? tr("Your own coins may share only safe squares.")
                                         : tr("Your own coins may share any square."),
                                     true});
        }
        return section;
    }

    static RuleSection cutting(const RuleSet& set) {
        RuleSection section{
            RuleTopic::Capturing,
            tr("Cutting"),
            {{tr(
                "Land on the other player’s coin to cut it. It goes home, and you throw again.")}}};
        if (set.text("sharing") == "any") {
            section.lines.push_back({tr("If several coins stand there, you cut them all."), true});
        }
        section.lines.push_back({tr("Nothing is cut on a safe square.")});
        section.lines.push_back(
            {set.text("sharing") == "none"
                 ? tr("The safe squares are those with a flower.")
                 : tr("The safe squares are those with a flower. Both players may stand there."),
             true});
        section.lines.push_back(
            {tr("A cut with a 1, 5, 6 or 12 earns one more throw, not two."), true});
        return section;
    }

    static RuleSection gate(const RuleSet& set) {
        return {
            RuleTopic::Gate,
            tr("The gate"),
            {{tr("Your coins cannot pass your gate until you have cut a coin. One cut opens it "
                 "for good.")},
             {set.text("gate") == "stem" ? tr("The gate stands just after the inner corner.")
                                         : tr("The gate stands just before the inner corner."),
              true},
             {tr("If the two sides pass each other and nobody has cut, both gates open."), true}}};
    }

    static RuleSection finishing(const RuleSet& set) {
        const std::string finish = set.text("finish");
        QString how =
            tr("A coin bears off with an exact throw to one step past the end of its arm.");
        if (finish == "on") {
            how = tr("A coin bears off with an exact throw onto the last square of its arm.");
        } else if (finish == "any") {
            how = tr("A coin bears off with any throw that takes it past the end of its arm.");
        }
        return {RuleTopic::Finishing,
                tr("Bearing off"),
                {{tr("To bear a coin off is to take it off the board at the end of its race.")},
                 {how, true}}};
    }

    static QString effect(int value, bool enters) {
        return enters ? tr("Move %n square(s), or bring a coin in.", nullptr, value)
                      : tr("Move %n square(s).", nullptr, value);
    }

    static QString boardNote(const RuleSet& set) {
        return tr(
            "The published rules give no count of squares. Ours is reconstructed from Panchi, "
            "a close relative, and we chose the length of the arms. On this board the safe "
            "squares of the ring are %n step(s) apart.",
            nullptr, set.value("board"));
    }
};

}  // namespace

void addRules(const Rules& rules, RulesText& text) {
    using Words = VimanamRulesWords;
    const RuleSet& set = rules.ruleSet();
    text.sections = {Words::aim(set),    Words::throwing(rules.dice().kind()),
                     Words::moving(set), Words::cutting(set),
                     Words::gate(set),   Words::finishing(set)};
    text.boardNote = Words::boardNote(set);
    const std::vector<int>& entries = rules.traits().entryValues;
    for (ThrowRow& row : text.throws) {
        const int value = row.outcome.thrown.value;
        const bool enters = std::count(entries.begin(), entries.end(), value) > 0;
        row.does = Words::effect(value, enters);
        row.special = enters ? VimanamRulesWords::tr("Bring in") : QString();
    }
}

}  // namespace vimanam::games::vimanam
