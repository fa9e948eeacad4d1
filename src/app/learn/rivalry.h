#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/learn/results.h"

namespace vimanam {

/// How two named people have fared against each other in one game.
struct Rivalry {
    std::array<std::string, 2> names;
    std::string game;
    std::array<int, 2> wins{};
    int shared = 0;
    /// An estimate of the first one's chance with no head starts. It begins at a half, and moves
    /// away only as games add up.
    double firstChance = 0.5;
};

/// One for each pair of names and game, the most recently played first. Letter case is ignored.
[[nodiscard]] std::vector<Rivalry> rivalriesOf(const Results& results);
/// That of the set-up's two seats, in their order, if they are people who have played each other.
[[nodiscard]] std::optional<Rivalry> rivalryIn(const Results& results, const Setup& setup);

/// Who has won how many.
[[nodiscard]] QString rivalryText(const Rivalry& rivalry);

}  // namespace vimanam
