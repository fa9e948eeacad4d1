#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "ai/computer.h"

namespace vimanam {

/// A series of games between computer players, who move up one seat after each. A game depends
/// only on the seed and its number, so the games can be played in any order, on any thread.
class Series {
public:
    /// One player for each seat. The rules and the evaluator must outlive it.
    Series(const Rules& rules, const Evaluator& evaluator, std::vector<Player> players,
           std::uint64_t seed)
        : rules_(rules), evaluator_(&evaluator), players_(std::move(players)), seeds_(seed) {}
    /// With the program's own evaluator, if any of the players needs one.
    Series(const Rules& rules, std::vector<Player> players, std::uint64_t seed)
        : rules_(rules),
          ownEvaluator_(std::any_of(players.begin(), players.end(), needsEvaluator)
                            ? evaluatorFor(rules)
                            : nullptr),
          evaluator_(ownEvaluator_.get()),
          players_(std::move(players)),
          seeds_(seed) {}

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    /// Which of the players has the seat in that game.
    [[nodiscard]] std::size_t playerAt(std::uint64_t game, Seat seat) const {
        return (seat + game) % players_.size();
    }
    [[nodiscard]] Seat seatOf(std::uint64_t game, std::size_t player) const {
        const std::size_t seats = players_.size();
        return static_cast<Seat>((player + seats - (game % seats)) % seats);
    }
    /// What a record of the game calls its seed.
    [[nodiscard]] std::uint64_t seedOf(std::uint64_t game) const { return seeds_.at(game); }

    /// Plays a game to its end, which it returns. `watch(position, thrown, move)` is called
    /// before each move, and may change it.
    template <typename Watch>
    Position play(std::uint64_t game, const Watch& watch) const {
        std::array<Player, maxSeats> seated{};
        for (Seat seat = 0; seat < rules_.traits().seats; ++seat) {
            seated[seat] = players_[playerAt(game, seat)];
        }
        Random throws(seedOf(game));
        Position position = rules_.start();
        // The mistakes' seeds only count the throws, so they tell nothing of the seed.
        for (std::uint64_t mistakeSeed = game << 32U; !position.isOver(); ++mistakeSeed) {
            const Throw thrown = rules_.dice().fromBits(throws.next());
            Move move = chooseMove(rules_, evaluator_, position, thrown, seated[position.mover()],
                                   mistakeSeed);
            watch(position, thrown, move);
            position = rules_.after(position, thrown, move);
        }
        return position;
    }

private:
    const Rules& rules_;
    std::shared_ptr<const Evaluator> ownEvaluator_;
    const Evaluator* evaluator_;
    std::vector<Player> players_;
    Random seeds_;
};

}  // namespace vimanam
