#pragma once

#include <array>
#include <functional>

#include "ai/series.h"
#include "train/average.h"

// Ways to tell how well a player plays from few games.
namespace vimanam::train {

/// An evaluator that looks one throw further than another. The arguments must outlive it.
class OneThrowAhead final : public Evaluator {
public:
    OneThrowAhead(const Rules& rules, const Evaluator& evaluator)
        : rules_(rules), evaluator_(evaluator) {}

    [[nodiscard]] Chances evaluate(const Position& position) const override;

private:
    const Rules& rules_;
    const Evaluator& evaluator_;
};

/// How well a solution agrees with the real rules.
struct EngineCheck {
    std::int64_t positions = 0;
    /// The most that looking a throw ahead changed a chance by.
    double residual = 0;
};

/// Over every position of some games: perfect play in half of them, and random play in the rest.
[[nodiscard]] EngineCheck checkThroughEngine(const Rules& rules, const Evaluator& solution,
                                             std::int64_t games, std::uint64_t seed);

/// How the first player of a series did.
struct Duel {
    Average wins;
    /// Each game's result less the luck of all its throws. The same mean, with far less spread.
    Average winsWithoutLuck;
};

/// If there is one, it moves in place of every player but the first.
using Rival = std::function<Move(const Position&, Throw)>;

[[nodiscard]] Duel duel(const Series& series, const Evaluator& judgeOfLuck, std::int64_t games,
                        const Rival& rival = {});

/// How near an evaluator comes to a solution with no search, in games of perfect play.
struct Accuracy {
    /// The win chance that its choices would lose a seat in a game.
    Average loss;
    /// The same by how many gates are open.
    std::array<Average, 3> lossByGates;
    /// Of the chance before each throw.
    Average squareError;
    Average withinThreePoints;
};

[[nodiscard]] Accuracy accuracyOf(const Rules& rules, const Evaluator& evaluator,
                                  const Evaluator& solution, std::int64_t games,
                                  std::uint64_t seed);

/// What a player gives up against perfect play.
struct Grade {
    /// The win chance lost in a game. It is exactly what the player falls short of perfect by.
    Average loss;
    /// 1 for each choice that lost nothing, and 0 for any other.
    Average perfectChoices;
    /// 1 for each position whose win chance is shown to within 3 points, and 0 for any other.
    Average shownWell;
    double worstShown = 0;
};

/// The player takes each seat in turn; the other is played from `solution`.
[[nodiscard]] Grade grade(const Rules& rules, const Evaluator& evaluator, Player player,
                          const Evaluator& solution, std::int64_t games, std::uint64_t seed);

/// Vimanam with two coins, or with three on the smallest board. Within that, every choice of house
/// rules is as likely as any other.
[[nodiscard]] RuleSet quicklySolvedRules(Random& random);

}  // namespace vimanam::train
