#pragma once

#include <array>
#include <optional>

#include "core/match.h"
#include "core/notation.h"

namespace vimanam {

/// The win chance that someone gave up over some choices, beside what the weaker levels would have
/// given up at the very same choices. So it needs no scale for each set of rules, and sums of it
/// can be compared.
struct Skill {
    static constexpr std::array yardsticks{Player::Beginner, Player::Casual, Player::Strong};

    int choices = 0;
    double lost = 0;
    /// For each of the yardsticks, on average.
    std::array<double, yardsticks.size()> par{};

    Skill& operator+=(const Skill& other);
    bool operator==(const Skill&) const = default;

    [[nodiscard]] double lostPerChoice() const { return choices == 0 ? 0 : lost / choices; }
    /// The level that it is most like, with `expert` standing for `master` too. None if too little
    /// was at stake to tell.
    [[nodiscard]] std::optional<Player> level() const;
};

/// Of one legal move, in under a millisecond. It is empty if there was no real choice.
[[nodiscard]] Skill skillOf(const Rules& rules, const Situation& situation, Move played);

/// Of a seat's first 300 choices before the cursor.
[[nodiscard]] Skill skillOf(const Match& match, Seat seat);

}  // namespace vimanam
