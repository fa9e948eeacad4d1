#include "probability/detail/hunt.h"

#include <queue>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "probability/detail/target.h"

// Expectimax over one turn, twice: in doubles over every move, then in fractions over the moves
// that the doubles cannot tell from the best.
namespace vimanam::detail {
namespace {

/// Budgets count positions, not time, so that an answer is the same on every machine.
constexpr std::size_t budgetToFinish = 6'000;
/// Where a turn must soon end, finishing is likely and the fraction stays small.
constexpr std::size_t budgetToFinishShortTurns = 100'000;
constexpr std::size_t budgetToDeepen = 40'000;
constexpr double closeEnough = 1e-5;
constexpr int unlimitedMoves = -1;

/// The hunter is about to throw.
struct Stage {
    Position position;
    int movesLeft = unlimitedMoves;

    bool operator==(const Stage&) const = default;
};

struct StageHash {
    std::size_t operator()(const Stage& stage) const {
        return hashOf(stage.position) + static_cast<std::size_t>(stage.movesLeft);
    }
};

/// The chance within the moves left, and a bound on the chance with no limit.
struct Bounds {
    double chance = 0;
    double atMost = 0;
    bool isCutShort = false;
};

/// What the hunter does with one throw.
struct Reply {
    enum class Kind : std::uint8_t { Misses, Captures, ThrowsAgain, GoesOn };

    Kind kind = Kind::Misses;
    Stage next;
};

/// A run of throws that may yet end in the capture.
struct Trail {
    /// No way that begins so is likelier than this.
    double promise = 1;
    double chance = 1;
    Reply last;
    CaptureWay way;

    bool operator<(const Trail& other) const {
        const auto byValue = [](Throw a, Throw b) { return a.value < b.value; };
        if (promise != other.promise) {
            return promise < other.promise;
        }
        return std::lexicographical_compare(other.way.throws.begin(), other.way.throws.end(),
                                            way.throws.begin(), way.throws.end(), byValue);
    }
};

class Hunt {
public:
    Hunt(const Rules& rules, const Target& target, Horizon horizon)
        : rules_(rules), target_(target), hasExtraThrows_(horizon == Horizon::WholeTurn) {}

    /// Nothing if it would take more than `budget` positions, those of earlier calls included.
    std::optional<Bounds> explore(const Stage& stage, std::size_t budget) {
        budget_ = budget;
        const Bounds found = bounds(stage);
        return isSpent() ? std::nullopt : std::optional(found);
    }

    /// Of a stage that has been explored.
    HuntResult result(const Stage& stage) {
        const Bounds& found = bounds_.at(stage);
        Threat threat{.seat = stage.position.mover(), .chance = exactChance(stage)};
        listWays(stage, threat);
        return {std::move(threat), found.isCutShort ? std::optional(stage.movesLeft) : std::nullopt,
                found.atMost};
    }

private:
    [[nodiscard]] bool isSpent() const { return visited_ > budget_; }

    /// A capture, or a pass that changes nothing and earns another throw, settles a throw at once.
    /// Otherwise `goOn` is called with each move that keeps the turn and some hope.
    template <typename GoOn>
    [[nodiscard]] Reply survey(const Stage& stage, Throw thrown, GoOn goOn) const {
        const Position& position = stage.position;
        const MoveList moves = rules_.moves(position, thrown);
        for (const Move move : moves) {
            if (target_.isCapturedBy(position, thrown, move)) {
                return {Reply::Kind::Captures};
            }
        }
        if (!hasExtraThrows_) {
            return {};
        }
        const int movesLeft = std::max(stage.movesLeft - 1, unlimitedMoves);
        for (const Move move : moves) {
            const Position next = rules_.after(position, thrown, move);
            if (next.isOver() || next.mover() != position.mover() || !target_.isInReach(next)) {
                continue;
            }
            if (next == position) {
                return {Reply::Kind::ThrowsAgain, stage};
            }
            goOn(Reply{Reply::Kind::GoesOn, {next, movesLeft}});
            if (movesLeft == 0) {
                break;  // Past the limit, one hopeful move tells as much as all of them.
            }
        }
        return {};
    }

    Bounds bounds(const Stage& stage) {
        if (stage.movesLeft == 0) {
            return {0, 1, true};
        }
        if (const auto known = bounds_.find(stage); known != bounds_.end()) {
            return known->second;
        }
        ++visited_;
        Bounds sum;
        double deciding = 0;
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            if (isSpent()) {
                return {};
            }
            Bounds best;
            const Reply settled = survey(stage, outcome.thrown, [&](const Reply& reply) {
                const Bounds next = bounds(reply.next);
                best = {std::max(best.chance, next.chance), std::max(best.atMost, next.atMost),
                        best.isCutShort || next.isCutShort};
            });
            if (settled.kind == Reply::Kind::Captures) {
                best = {1, 1};
            }
            // Idle throws may repeat for ever, which is the same as leaving them off the dice.
            deciding += settled.kind == Reply::Kind::ThrowsAgain ? 0 : outcome.chance;
            sum = {sum.chance + (outcome.chance * best.chance),
                   sum.atMost + (outcome.chance * best.atMost), sum.isCutShort || best.isCutShort};
        }
        sum = {sum.chance / deciding, sum.atMost / deciding, sum.isCutShort};
        if (!isSpent()) {
            bounds_.emplace(stage, sum);
        }
        return sum;
    }

    [[nodiscard]] double roughChance(const Stage& stage) const {
        return stage.movesLeft == 0 ? 0 : bounds_.at(stage).chance;
    }

    Reply bestReply(const Stage& stage, Throw thrown) {
        constexpr double roundingMargin = 1 - 1e-12;
        std::vector<Reply> hopes;
        double highest = 0;
        Reply best = survey(stage, thrown, [&](const Reply& reply) {
            hopes.push_back(reply);
            highest = std::max(highest, roughChance(reply.next));
        });
        for (const Reply& hope : hopes) {
            if (roughChance(hope.next) > highest * roundingMargin &&
                (best.kind == Reply::Kind::Misses ||
                 exactChance(best.next) < exactChance(hope.next))) {
                best = hope;
            }
        }
        return best;
    }

    const Fraction& exactChance(const Stage& stage) {
        if (const auto known = exact_.find(stage); known != exact_.end()) {
            return known->second;
        }
        Fraction sum;
        std::uint64_t deciding = 0;
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            const Reply reply = bestReply(stage, outcome.thrown);
            deciding += reply.kind == Reply::Kind::ThrowsAgain ? 0 : outcome.weight;
            if (reply.kind == Reply::Kind::Captures || reply.kind == Reply::Kind::GoesOn) {
                Fraction part(outcome.weight, 1);
                if (reply.kind == Reply::Kind::GoesOn) {
                    part *= exactChance(reply.next);
                }
                sum += part;
            }
        }
        sum *= Fraction(1, deciding);
        return exact_.emplace(stage, std::move(sum)).first->second;
    }

    void listWays(const Stage& start, Threat& threat) {
        std::priority_queue<Trail> trails;
        if (!threat.chance.isZero()) {
            trails.push({.last = {.kind = Reply::Kind::GoesOn, .next = start}});
        }
        while (!trails.empty() && std::ssize(threat.ways) < Threat::mostWays) {
            Trail trail = trails.top();
            trails.pop();
            if (trail.last.kind == Reply::Kind::Captures) {
                threat.ways.push_back(std::move(trail.way));
                continue;
            }
            for (const Outcome& outcome : rules_.dice().outcomes()) {
                const Reply reply = bestReply(trail.last.next, outcome.thrown);
                if (reply.kind != Reply::Kind::Misses) {
                    trails.push(extended(trail, outcome, reply));
                }
            }
        }
        threat.hasMoreWays = !trails.empty();
    }

    [[nodiscard]] Trail extended(Trail trail, const Outcome& outcome, const Reply& reply) const {
        trail.last = reply;
        trail.chance *= outcome.chance;
        trail.promise =
            trail.chance * (reply.kind == Reply::Kind::Captures ? 1 : roughChance(reply.next));
        trail.way.throws.push_back(outcome.thrown);
        return trail;
    }

    const Rules& rules_;
    const Target& target_;
    bool hasExtraThrows_;
    std::size_t budget_ = 0;
    std::size_t visited_ = 0;
    std::unordered_map<Stage, Bounds, StageHash> bounds_;
    std::unordered_map<Stage, Fraction, StageHash> exact_;
};

}  // namespace

HuntResult hunt(const Rules& rules, const Position& position, const Quarry& quarry,
                Horizon horizon) {
    const Target target(rules, position, quarry);
    const std::size_t budget =
        rules.traits().repeatLimit > 0 ? budgetToFinishShortTurns : budgetToFinish;
    if (Hunt whole(rules, target, horizon); whole.explore({position}, budget)) {
        return whole.result({position});
    }
    Hunt limited(rules, target, horizon);
    int moves = 0;
    while (const auto found = limited.explore({position, moves + 1}, budgetToDeepen)) {
        ++moves;
        if (found->atMost - found->chance < closeEnough) {
            break;
        }
    }
    return limited.result({position, moves});
}

}  // namespace vimanam::detail
