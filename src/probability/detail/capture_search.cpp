#include "probability/detail/capture_search.h"

#include <queue>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "probability/detail/capture_detector.h"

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

/// The attacker is about to throw.
struct Node {
    Position position;
    int movesLeft = unlimitedMoves;

    bool operator==(const Node&) const = default;
};

struct NodeHash {
    std::size_t operator()(const Node& node) const {
        return hashOf(node.position) + static_cast<std::size_t>(node.movesLeft);
    }
};

/// The chance within the moves left, and a bound on the chance with no limit.
struct Bounds {
    double chance = 0;
    double atMost = 0;
    bool isCutShort = false;
};

/// What the attacker does with one throw.
struct Reply {
    enum class Kind : std::uint8_t { Misses, Captures, ThrowsAgain, GoesOn };

    Kind kind = Kind::Misses;
    Node next;
};

/// A run of throws that may yet end in the capture.
struct ThrowRun {
    /// No way that begins so is likelier than this.
    double promise = 1;
    double chance = 1;
    Reply last;
    CaptureWay way;

    bool operator<(const ThrowRun& other) const {
        const auto byValue = [](Throw a, Throw b) { return a.value < b.value; };
        if (promise != other.promise) {
            return promise < other.promise;
        }
        return std::lexicographical_compare(other.way.throws.begin(), other.way.throws.end(),
                                            way.throws.begin(), way.throws.end(), byValue);
    }
};

class CaptureSearch {
public:
    CaptureSearch(const Rules& rules, const CaptureDetector& detector, Horizon horizon)
        : rules_(rules), detector_(detector), hasExtraThrows_(horizon == Horizon::WholeTurn) {}

    /// Nothing if it would take more than `budget` positions, those of earlier calls included.
    std::optional<Bounds> explore(const Node& node, std::size_t budget) {
        budget_ = budget;
        const Bounds found = bounds(node);
        return isSpent() ? std::nullopt : std::optional(found);
    }

    /// Of a node that has been explored.
    CaptureChance result(const Node& node) {
        const Bounds& found = bounds_.at(node);
        Threat threat{.seat = node.position.mover(), .chance = exactChance(node)};
        listWays(node, threat);
        return {std::move(threat), found.isCutShort ? std::optional(node.movesLeft) : std::nullopt,
                found.atMost};
    }

private:
    [[nodiscard]] bool isSpent() const { return visited_ > budget_; }

    /// A capture, or a pass that changes nothing and earns another throw, settles a throw at once.
    /// Otherwise `goOn` is called with each move that keeps the turn and some hope.
    template <typename GoOn>
    [[nodiscard]] Reply replyTo(const Node& node, Throw thrown, GoOn goOn) const {
        const Position& position = node.position;
        const MoveList moves = rules_.moves(position, thrown);
        for (const Move move : moves) {
            if (detector_.isCapturedBy(position, thrown, move)) {
                return {Reply::Kind::Captures};
            }
        }
        if (!hasExtraThrows_) {
            return {};
        }
        const int movesLeft = std::max(node.movesLeft - 1, unlimitedMoves);
        for (const Move move : moves) {
            const Position next = rules_.after(position, thrown, move);
            if (next.isOver() || next.mover() != position.mover() || !detector_.isInReach(next)) {
                continue;
            }
            if (next == position) {
                return {Reply::Kind::ThrowsAgain, node};
            }
            goOn(Reply{Reply::Kind::GoesOn, {next, movesLeft}});
            if (movesLeft == 0) {
                break;  // Past the limit, one hopeful move tells as much as all of them.
            }
        }
        return {};
    }

    Bounds bounds(const Node& node) {
        if (node.movesLeft == 0) {
            return {0, 1, true};
        }
        if (const auto known = bounds_.find(node); known != bounds_.end()) {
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
            const Reply settled = replyTo(node, outcome.thrown, [&](const Reply& reply) {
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
            bounds_.emplace(node, sum);
        }
        return sum;
    }

    [[nodiscard]] double roughChance(const Node& node) const {
        return node.movesLeft == 0 ? 0 : bounds_.at(node).chance;
    }

    Reply bestReply(const Node& node, Throw thrown) {
        constexpr double roundingMargin = 1 - 1e-12;
        std::vector<Reply> hopes;
        double highest = 0;
        Reply best = replyTo(node, thrown, [&](const Reply& reply) {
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

    const Fraction& exactChance(const Node& node) {
        if (const auto known = exact_.find(node); known != exact_.end()) {
            return known->second;
        }
        static const Fraction certain(1, 1);
        std::vector<Fraction::Term> terms;
        std::uint64_t deciding = 0;
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            const Reply reply = bestReply(node, outcome.thrown);
            deciding += reply.kind == Reply::Kind::ThrowsAgain ? 0 : outcome.weight;
            if (reply.kind == Reply::Kind::Captures) {
                terms.push_back({outcome.weight, certain});
            } else if (reply.kind == Reply::Kind::GoesOn) {
                terms.push_back({outcome.weight, exactChance(reply.next)});
            }
        }
        return exact_.emplace(node, Fraction::weightedSum(terms, deciding)).first->second;
    }

    void listWays(const Node& start, Threat& threat) {
        std::priority_queue<ThrowRun> runs;
        if (!threat.chance.isZero()) {
            runs.push({.last = {.kind = Reply::Kind::GoesOn, .next = start}});
        }
        while (!runs.empty() && std::ssize(threat.ways) < Threat::mostWays) {
            ThrowRun run = runs.top();
            runs.pop();
            if (run.last.kind == Reply::Kind::Captures) {
                threat.ways.push_back(std::move(run.way));
                continue;
            }
            for (const Outcome& outcome : rules_.dice().outcomes()) {
                const Reply reply = bestReply(run.last.next, outcome.thrown);
                if (reply.kind != Reply::Kind::Misses) {
                    runs.push(extended(run, outcome, reply));
                }
            }
        }
        threat.hasMoreWays = !runs.empty();
    }

    [[nodiscard]] ThrowRun extended(ThrowRun run, const Outcome& outcome,
                                    const Reply& reply) const {
        run.last = reply;
        run.chance *= outcome.chance;
        run.promise =
            run.chance * (reply.kind == Reply::Kind::Captures ? 1 : roughChance(reply.next));
        run.way.throws.push_back(outcome.thrown);
        return run;
    }

    const Rules& rules_;
    const CaptureDetector& detector_;
    bool hasExtraThrows_;
    std::size_t budget_ = 0;
    std::size_t visited_ = 0;
    std::unordered_map<Node, Bounds, NodeHash> bounds_;
    std::unordered_map<Node, Fraction, NodeHash> exact_;
};

}  // namespace

CaptureChance bestCaptureChance(const Rules& rules, const Position& position, const Victim& victim,
                                Horizon horizon) {
    const CaptureDetector detector(rules, position, victim);
    const std::size_t budget =
        rules.traits().repeatLimit > 0 ? budgetToFinishShortTurns : budgetToFinish;
    if (CaptureSearch whole(rules, detector, horizon); whole.explore({position}, budget)) {
        return whole.result({position});
    }
    CaptureSearch limited(rules, detector, horizon);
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
