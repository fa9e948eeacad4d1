#include "app/wording/skill_words.h"

#include <QLocale>

#include <algorithm>

#include "app/wording/narrator.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

class SkillWords {
    Q_DECLARE_TR_FUNCTIONS(SkillWords)
};

}  // namespace

QString pointsPerChoiceText(const Skill& skill) {
    return QLocale().toString(100 * skill.lostPerChoice(), 'f', 1);
}

QString skillReport(const Match& match) {
    const std::vector<SeatSetup>& seats = match.setup().seats;
    const bool alone = std::ranges::count(seats, Player::Human, &SeatSetup::player) == 1;
    const Narrator narrator(match);
    QStringList parts;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        const Skill skill = seats[seat].player == Player::Human ? skillOf(match, seat) : Skill{};
        if (const std::optional<Player> level = skill.level()) {
            parts << filled(alone ? SkillWords::tr("You played like %2 this time. For each choice, "
                                                   "you gave up %3 points of your chance to win.")
                                  : SkillWords::tr("%1 played like %2."),
                            {narrator.name(seat), playerTitle(*level), pointsPerChoiceText(skill)});
        }
    }
    if (match.wasHelped()) {
        parts << SkillWords::tr("This game was played with help.");
    }
    return sentences(parts);
}

}  // namespace vimanam
