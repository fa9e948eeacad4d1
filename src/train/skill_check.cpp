#include "train/skill_check.h"

#include <algorithm>

#include "ai/series.h"
#include "ai/skill.h"

namespace vimanam::train {

SkillCheck checkSkill(const Rules& rules, Player level, std::int64_t runs, std::uint64_t seed) {
    constexpr int gamesInARun = 5;
    std::vector players(rules.traits().seats, Player::Casual);
    players.front() = level;
    const Series series(rules, players, seed);
    const Player rightName = std::min(level, Player::Expert);
    SkillCheck check;
    for (std::int64_t run = 0; run < runs; ++run) {
        Skill sum;
        for (std::int64_t game = run * gamesInARun; game < (run + 1) * gamesInARun; ++game) {
            Skill skill;
            series.play(game, [&](const Position& position, Throw thrown, Move move) {
                if (position.mover() == series.seatOf(game, 0)) {
                    skill += skillOf(rules, {position, thrown}, move);
                }
            });
            if (skill.level()) {
                check.overOne.add(skill.level() == rightName ? 1 : 0);
            }
            sum += skill;
        }
        check.overFive.add(sum.level() == rightName ? 1 : 0);
        check.lostPerChoice.add(sum.lostPerChoice());
    }
    return check;
}

}  // namespace vimanam::train
