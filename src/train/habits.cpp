#include "train/habits.h"

#include <algorithm>

#include "ai/series.h"
#include "probability/risk.h"
#include "train/reasons.h"

namespace vimanam::train {
namespace {

/// One of the moves of a choice.
struct Candidate {
    Move move;
    float chance = 0;
    std::vector<Reason> reasons;
    bool gateOpen = false;
    bool leaderMoves = false;
    bool leavesSafety = false;
    double risk = 0;

    [[nodiscard]] bool has(Reason reason) const {
        return std::find(reasons.begin(), reasons.end(), reason) != reasons.end();
    }
};

struct Maxim {
    std::string_view name;
    bool (*follows)(const Candidate&);
    /// Whether it is weighed even where a capture is on offer, which would drown the others.
    bool ofCaptures = false;
};

constexpr std::array maxims{
    Maxim{"capture with the gate shut",
          [](const Candidate& c) { return !c.gateOpen && c.has(Reason::Captures); }, true},
    Maxim{"capture with the gate open",
          [](const Candidate& c) { return c.gateOpen && c.has(Reason::Captures); }, true},
    Maxim{"enter with the gate shut",
          [](const Candidate& c) { return !c.gateOpen && c.has(Reason::Enters); }},
    Maxim{"enter with the gate open",
          [](const Candidate& c) { return c.gateOpen && c.has(Reason::Enters); }},
    Maxim{"escape a threat", [](const Candidate& c) { return c.has(Reason::EscapesThreat); }},
    Maxim{"reach a safe square", [](const Candidate& c) { return c.has(Reason::ReachesSafety); }},
    Maxim{"leave a safe square", [](const Candidate& c) { return c.leavesSafety; }},
    Maxim{"land at a risk of 20% or more", [](const Candidate& c) { return c.risk >= 0.2; }},
    Maxim{"keep a piece back to threaten",
          [](const Candidate& c) { return c.has(Reason::KeepsThreat); }},
    Maxim{"form a pair", [](const Candidate& c) { return c.has(Reason::FormsPair); }},
    Maxim{"move the leader with the gate shut",
          [](const Candidate& c) { return !c.gateOpen && c.leaderMoves; }},
    Maxim{"move the leader with the gate open",
          [](const Candidate& c) { return c.gateOpen && c.leaderMoves; }},
    Maxim{"bear off", [](const Candidate& c) { return c.has(Reason::BearsOff); }},
};

std::vector<Candidate> candidatesFor(const Rules& rules, const Evaluator& evaluator,
                                     const Position& position, Throw thrown) {
    const Seat mover = position.mover();
    const Board& board = rules.board();
    const MoveList moves = rules.moves(position, thrown);
    const auto isBehind = [](Move left, Move right) { return left.from() < right.from(); };
    const Place leader = std::max_element(moves.begin(), moves.end(), isBehind)->from();
    std::vector<Candidate> candidates;
    for (const Move move : moves) {
        candidates.push_back(
            {.move = move,
             .chance = judge(rules, evaluator, rules.after(position, thrown, move))[mover],
             .reasons = reasonsFor(rules, position, thrown, move),
             .gateOpen = position.isGateOpen(mover),
             .leaderMoves = move.from() == leader,
             .leavesSafety =
                 move.from().isOnRoute() && board.squareAt(mover, move.from().step()).safe,
             .risk = riskOfMove(rules, position, thrown, move, Horizon::NextThrow).chance.value()});
    }
    return candidates;
}

/// What following the maxim gains, if the choice has a move on each side of it.
std::optional<double> gainOf(const Maxim& maxim, const std::vector<Candidate>& candidates) {
    std::array<float, 2> best{-1, -1};
    for (const Candidate& candidate : candidates) {
        if (!maxim.ofCaptures && candidate.has(Reason::Captures)) {
            return std::nullopt;
        }
        float& side = best[maxim.follows(candidate) ? 1 : 0];
        side = std::max(side, candidate.chance);
    }
    return best[0] < 0 || best[1] < 0 ? std::nullopt : std::optional<double>(best[1] - best[0]);
}

}  // namespace

std::vector<Habit> weighHabits(const Rules& rules, const Evaluator& evaluator, std::int64_t games,
                               std::uint64_t seed) {
    // Every move is replaced by the best one.
    const Series series(rules, evaluator, std::vector(rules.traits().seats, Player::Random), seed);
    Random draws(~seed);
    std::vector<Habit> habits(maxims.size());
    for (std::int64_t game = 0; game < games; ++game) {
        std::array<std::vector<double>, maxims.size()> gains;
        series.play(game, [&](const Position& position, Throw thrown, Move& move) {
            if (rules.moves(position, thrown).size() == 1) {
                return;
            }
            const std::vector<Candidate> all = candidatesFor(rules, evaluator, position, thrown);
            move = std::max_element(all.begin(), all.end(), [](const auto& a, const auto& b) {
                       return a.chance < b.chance;
                   })->move;
            for (std::size_t index = 0; index < maxims.size(); ++index) {
                if (const std::optional<double> gain = gainOf(maxims[index], all)) {
                    gains[index].push_back(*gain);
                }
            }
        });
        for (std::size_t index = 0; index < maxims.size(); ++index) {
            habits[index].name = maxims[index].name;
            if (const std::vector<double>& met = gains[index]; !met.empty()) {
                const double gain = met[draws.below(static_cast<int>(met.size()))];
                habits[index].gain.add(gain);
                habits[index].right.add(gain >= 0 ? 1 : 0);
            }
        }
    }
    std::erase_if(habits, [](const Habit& habit) { return habit.gain.count() == 0; });
    return habits;
}

}  // namespace vimanam::train
