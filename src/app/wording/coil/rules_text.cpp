#include "app/wording/rules_text.h"

#include <QCoreApplication>

#include "app/wording/coil/words.h"

namespace vimanam::games::coil {
namespace {

class CoilRulesWords {
    Q_DECLARE_TR_FUNCTIONS(CoilRulesWords)

public:
    static RuleSection aim(const RuleSet& set) {
        return {RuleTopic::Aim,
                tr("The race"),
                {{tr("%n player(s) race, each with six animals and a lion.", nullptr, set.seats())},
                 {tr("An animal goes in along the serpent’s %n square(s) to the head, and then "
                     "back out.",
                     nullptr, set.value("length"))},
                 {tr("The player with most points when the sun sets wins.")}}};
    }

    static RuleSection throwing(const RuleSet& set) {
        return {RuleTopic::Throwing,
                tr("Throwing"),
                {{tr("Throw %n pyramid(s) and count the white tips that point up.", nullptr,
                     set.value("pyramids")),
                  true},
                 {tr("The first player always starts, and nothing earns another throw."), true}}};
    }

    static RuleSection moving() {
        return {
            RuleTopic::Moving,
            tr("Moving an animal"),
            {{tr("On 1 or more, one animal moves the whole throw. It may jump over any piece.")},
             {tr("It needs an exact throw to land on the head, and another to get out.")},
             {tr("It may join your animals or the sun, but no other piece. The head has room "
                 "for one piece of each player, lions included.")},
             {tr("If an animal can move, it must. If none can, you pass."), true}}};
    }

    static RuleSection lion() {
        return {
            RuleTopic::Capturing,
            tr("The lion"),
            {{tr("Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, "
                 "or pass.")},
             {tr("It takes another player’s lone animal by landing on it, but never on the "
                 "head.")},
             {tr("It may not land on the sun, a lion, your own animals or a herd of two or "
                 "more.")},
             {tr("It may go back to the head if no lion, no sun and none of your animals is "
                 "there."),
              true},
             {tr("While the sun stands on a lion, another player’s animal can take that lion.")},
             {tr("On the head, it takes every other player’s lion at once."), true}}};
    }

    static QString sunPace(const RuleSet& set) {
        if (set.text("sun") == "slow") {
            return tr("The sun moves one step after every second round.");
        }
        return set.text("sun") == "round" ? tr("The sun moves one step after every round.")
                                          : tr("The sun moves one step after every turn.");
    }

    static RuleSection sun(const RuleSet& set) {
        return {RuleTopic::Finishing,
                tr("The sun and the score"),
                {{sunPace(set), set.text("sun") != "turn"},
                 {tr("It walks to the head and back. When it leaves the serpent, the game ends.")},
                 {tr("Score 1 for each animal out, 1 for each animal you took and 3 for each lion "
                     "you took. Lose 1 for each animal still at home, so everyone starts on −6.")},
                 {tr("Players with equal points share the win."), true}}};
    }

    static QString effect(int value) {
        return value == 0 ? tr("Move your lion, or pass.")
                          : tr("Move an animal %n square(s).", nullptr, value);
    }

    static QString boardNote() {
        return tr(
            "This game was invented in 2019 for a fictional world, on the board of the "
            "ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. "
            "Shorter serpents are our own idea.");
    }
};

}  // namespace

void addRules(const Rules& rules, RulesText& text) {
    using Words = CoilRulesWords;
    const RuleSet& set = rules.ruleSet();
    text.sections = {Words::aim(set), Words::throwing(set), Words::moving(), Words::lion(),
                     Words::sun(set)};
    text.boardNote = Words::boardNote();
    for (ThrowRow& row : text.throws) {
        row.does = Words::effect(row.outcome.thrown.value);
        row.special =
            row.outcome.thrown.value == 0 ? CoilRulesWords::tr("Move the lion") : QString();
    }
}

}  // namespace vimanam::games::coil
