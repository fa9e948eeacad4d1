#pragma once

#include <array>
#include <vector>

#include "core/notation.h"
#include "support/playing.h"

namespace vimanam::support {

/// Every preset, and the far ends of the house rules.
inline constexpr std::array variedRules{
    "classic",
    "quick",
    "beads",
    "family",
    "classic board=4 coins=1 mouth=20",
    "classic board=6 coins=12 mouth=80 sharing=safe",
    "amdavad",
    "amdavad seats=3 blocked=wait",
    "amdavad seats=4 inner=safe",
    "coil-race",
    "coil-short",
    "coil length=20 seats=3 pyramids=3",
    "coil length=100 seats=6 pyramids=6",
};

/// A situation under some rules, both as text.
struct Puzzle {
    Puzzle(std::string_view choice, std::string_view text)
        : rules(ruleSetOf(choice).build()), at(parseSituation(*rules, text)) {}

    [[nodiscard]] Move move(std::string_view text) const {
        return parseMove(*rules, at.position, at.thrown, text);
    }

    std::shared_ptr<const Rules> rules;
    Situation at;
};

/// About `count` situations, spread evenly over one game of random play.
inline std::vector<Situation> situationsOf(const Rules& rules, int count, std::uint64_t seed = 1) {
    Random random(seed);
    std::vector<Situation> all;
    for (Position position = rules.start(); !position.isOver();) {
        const Throw thrown = rules.dice().fromBits(random.next());
        all.push_back({position, thrown});
        position = rules.after(position, thrown, anyMove(rules.moves(position, thrown), random));
    }
    std::vector<Situation> some;
    for (int index = 1; index <= count; ++index) {
        some.push_back(all[(all.size() - 1) * index / count]);
    }
    return some;
}

}  // namespace vimanam::support
