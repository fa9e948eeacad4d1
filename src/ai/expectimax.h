#pragma once

#include <cstdint>
#include <vector>

#include "ai/evaluator.h"

namespace vimanam {

/// Which moves a search follows below its root.
enum class Replies : std::uint8_t {
    /// Only the one that looks best.
    BestLooking,
    /// Far from the horizon, a shorter search first decides between those that look almost as good.
    /// Without that, a deeper search soon stops being a better one.
    Checked,
};

/// Averages over the throws to come, with each seat playing for itself, and remembers the
/// positions that it has seen. The arguments must outlive it.
///
/// Depth is counted in half-bits of surprise: a throw of chance 1/4 uses up four. So likely lines
/// are followed further than rare ones. A depth of 1 looks exactly one throw ahead.
class Expectimax {
public:
    Expectimax(const Rules& rules, const Evaluator& evaluator, int nodes, const CancelFlag* cancel,
               Replies replies = Replies::BestLooking);

    /// Means nothing if isStopped() afterwards.
    [[nodiscard]] Chances value(const Position& position, int depth);

    [[nodiscard]] int nodesLeft() const { return nodesLeft_; }
    [[nodiscard]] bool isStopped() const {
        return nodesLeft_ < 0 || (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed));
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        Chances chances{};
        int depth = 0;
    };

    [[nodiscard]] Chances expectation(const Position& position, int depth);
    [[nodiscard]] Chances bestReply(const Position& position, Throw thrown, int depth);
    /// Of the moves that look worth at least `least` to the mover, where the one leads that is best
    /// when searched to `depth`. If that is only the move to `favourite`, nothing is searched.
    [[nodiscard]] Position checkedReply(const Position& position, Throw thrown,
                                        const Position& favourite, float least, int depth);

    const Rules& rules_;
    const Evaluator& evaluator_;
    const CancelFlag* cancel_;
    Replies replies_;
    int nodesLeft_;
    std::vector<Entry> table_;
    /// The depth that each outcome of the dice uses up.
    std::vector<int> costs_;
};

}  // namespace vimanam
