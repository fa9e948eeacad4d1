#include "ai/skill.h"

#include <cmath>

#include "ai/advice.h"
#include "ai/computer.h"

namespace vimanam {

Skill& Skill::operator+=(const Skill& other) {
    choices += other.choices;
    lost += other.lost;
    for (std::size_t index = 0; index < par.size(); ++index) {
        par[index] += other.par[index];
    }
    return *this;
}

std::optional<Player> Skill::level() const {
    constexpr int fewestChoices = 5;
    if (choices < fewestChoices || par.front() < mistakeThreshold) {
        return std::nullopt;
    }
    // The border between two levels is the geometric mean of what they give up. A search gives up
    // next to nothing, so the last border is a share of what `strong` does.
    constexpr double shareOfStrong = 0.4;
    for (std::size_t index = 0; index < par.size(); ++index) {
        const double border = index + 1 < par.size() ? std::sqrt(par[index] * par[index + 1])
                                                     : shareOfStrong * par[index];
        if (lost > border) {
            return yardsticks[index];
        }
    }
    return Player::Expert;
}

Skill skillOf(const Rules& rules, const Situation& situation, Move played) {
    const auto& [position, thrown] = situation;
    if (!isRealChoice(rules, situation)) {
        return {};
    }
    const std::vector<Advice> ranking = adviseQuickly(rules, position, thrown);
    const auto evaluator = evaluatorFor(rules);
    Skill skill{.choices = 1, .lost = lossOf(ranking, played)};
    constexpr int tries = 16;
    Random mistakeSeeds(hashOf(position));
    for (std::size_t index = 0; index < skill.par.size(); ++index) {
        for (int tried = 0; tried < tries; ++tried) {
            const Move move = chooseMove(rules, evaluator.get(), position, thrown,
                                         Skill::yardsticks[index], mistakeSeeds.next());
            skill.par[index] += lossOf(ranking, move) / tries;
        }
    }
    return skill;
}

Skill skillOf(const Match& match, Seat seat) {
    constexpr int mostChoices = 300;
    Skill skill;
    for (int index = 0; index < match.cursor() && skill.choices < mostChoices; ++index) {
        const State& state = match.stateAt(index);
        const Move* const move = std::get_if<Move>(&match.action(index));
        if (move != nullptr && state.pending && state.position.mover() == seat) {
            skill += skillOf(match.rules(), {state.position, *state.pending}, *move);
        }
    }
    return skill;
}

}  // namespace vimanam
