#include "train/reason_check.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "ai/advice.h"
#include "ai/series.h"

namespace vimanam::train {
namespace {

/// Measures a move by looking only at the positions before and after it.
class Witness {
public:
    Witness(const Rules& rules, const Situation& situation, Move move)
        : rules_(rules),
          before_(situation.position),
          after_(rules.after(before_, situation.thrown, move)),
          own_(before_.mover()) {}

    [[nodiscard]] double figure(Merit merit) const {
        switch (merit) {
        case Merit::Wins:
            return after_.isOver() && rules_.standings(after_).seats[own_].won ? 1 : 0;
        case Merit::Captures:
            return othersDiffer(before_, after_) ? 1 : 0;
        case Merit::OpensGate:
            return after_.isGateOpen(own_) != before_.isGateOpen(own_) ? 1 : 0;
        case Merit::SetsBack:
            return othersSteps(before_) - othersSteps(after_);
        case Merit::Enters:
            return standing(before_, Place::home()) - standing(after_, Place::home());
        case Merit::Safer:
            return danger(std::nullopt);
        case Merit::Threatens:
            return chanceOfMove(ownTurn(), [this](const Position& next, Move) {
                return othersDiffer(after_, next);
            });
        case Merit::GuardsLeader:
            return foremost([this](Place place) { return danger(place) >= chanceWorthNaming; });
        case Merit::KeepsMoving:
            return 1 - chanceOfMove(ownTurn(),
                                    [](const Position&, Move move) { return !move.isPass(); });
        case Merit::StaysBehind:
            return pairsAhead();
        case Merit::HoldsBack:
            return foremost([](Place) { return true; });
        case Merit::BearsOff:
            return standing(after_, Place::off()) - standing(before_, Place::off());
        case Merit::GoesFurther:
            return steps(after_, own_) - steps(before_, own_);
        case Merit::KeepsInPlay:
            return 1 - (standing(after_, Place::off()) - standing(before_, Place::off()));
        case Merit::Shelters:
            return unsheltered();
        }
        return NAN;
    }

private:
    [[nodiscard]] int standing(const Position& position, Place place) const {
        return static_cast<int>(std::ranges::count(position.pieces(own_), place));
    }

    [[nodiscard]] int steps(const Position& position, Seat seat) const {
        int sum = 0;
        for (const Place place : position.pieces(seat)) {
            sum += place.isOff() ? rules_.board().routes[seat].lastStep() + 1 : place.step();
        }
        return sum;
    }

    [[nodiscard]] int othersSteps(const Position& position) const {
        int sum = 0;
        for (Seat seat = 0; seat < position.seats(); ++seat) {
            sum += seat == own_ ? 0 : steps(position, seat);
        }
        return sum;
    }

    [[nodiscard]] bool othersDiffer(const Position& one, const Position& other) const {
        for (Seat seat = 0; seat < one.seats(); ++seat) {
            if (seat != own_ && !std::ranges::equal(one.pieces(seat), other.pieces(seat))) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Position ownTurn() const {
        Position position = after_;
        while (!position.isOver() && position.mover() != own_) {
            position = rules_.afterForfeit(position);
        }
        return position;
    }

    /// That the next throw allows a move of which this holds.
    template <typename Holds>
    [[nodiscard]] double chanceOfMove(const Position& position, const Holds& holds) const {
        double chance = 0;
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            const MoveList moves = rules_.moves(position, outcome.thrown);
            const bool any = std::any_of(moves.begin(), moves.end(), [&](Move move) {
                return holds(rules_.after(position, outcome.thrown, move), move);
            });
            chance += any ? outcome.chance : 0;
        }
        return chance;
    }

    /// Of losing a piece from that place, or from any.
    [[nodiscard]] double danger(std::optional<Place> place) const {
        const auto loses = [&](const Position& next, Move) {
            return place ? standing(next, *place) < standing(after_, *place)
                         : !std::ranges::equal(next.pieces(own_), after_.pieces(own_));
        };
        Position position = after_;
        if (!position.isOver() && position.mover() == own_) {
            position = rules_.afterForfeit(position);
        }
        double escape = 1;
        for (; !position.isOver() && position.mover() != own_;
             position = rules_.afterForfeit(position)) {
            escape *= 1 - chanceOfMove(position, loses);
        }
        return 1 - escape;
    }

    template <typename Holds>
    [[nodiscard]] int foremost(const Holds& holds) const {
        int step = -1;
        for (const Place place : after_.pieces(own_)) {
            step = place.isOnRoute() && holds(place) ? std::max(step, place.step()) : step;
        }
        return step;
    }

    [[nodiscard]] int pairsAhead() const {
        const std::vector<Route>& routes = rules_.board().routes;
        const Route& route = routes[own_];
        int pairs = 0;
        for (Seat seat = 0; seat < after_.seats(); ++seat) {
            for (const Place theirs : after_.pieces(seat)) {
                if (seat == own_ || !theirs.isOnRoute()) {
                    continue;
                }
                const auto met =
                    std::ranges::find(route.squares, routes[seat].squareAt(theirs.step()));
                const int step = route.firstStep + static_cast<int>(met - route.squares.begin());
                for (const Place ours : after_.pieces(own_)) {
                    pairs +=
                        ours.isOnRoute() && ours.step() < step && step < route.gateStep ? 1 : 0;
                }
            }
        }
        return pairs;
    }

    [[nodiscard]] int unsheltered() const {
        int count = 0;
        for (int index = 0; index < after_.piecesPerSeat(); ++index) {
            const Place place = after_.at({own_, index});
            const bool open =
                place.isOnRoute() && !rules_.board().squareAt(own_, place.step()).safe;
            count += open && rules_.stateOf(after_, {own_, index}) != PieceState::Guarded ? 1 : 0;
        }
        return count;
    }

    const Rules& rules_;
    Position before_;
    Position after_;
    Seat own_;
};

void weighReasons(const Rules& rules, const Situation& situation, Move better, Move played,
                  ReasonCheck& check) {
    const auto tallyOf = [&check](const Difference& difference) -> ReasonCheck::Count& {
        return check.merits[static_cast<std::size_t>(difference.merit)];
    };
    const std::vector<Difference> reasons = contrast(rules, situation, better, played);
    bool allTrue = true;
    for (const Difference& reason : reasons) {
        allTrue = allTrue && isTrue(rules, situation, better, played, reason);
        ++tallyOf(reason).forBetter;
    }
    for (const Difference& excuse : contrast(rules, situation, played, better)) {
        ++tallyOf(excuse).forMistake;
    }
    if (!reasons.empty()) {
        ++tallyOf(reasons.front()).leads;
    }
    check.explained.add(reasons.empty() ? 0 : 1);
    check.untrue += allTrue ? 0 : 1;
}

}  // namespace

bool isTrue(const Rules& rules, const Situation& situation, Move better, Move other,
            const Difference& difference) {
    constexpr double rounding = 1e-9;
    const double one = Witness(rules, situation, better).figure(difference.merit);
    const double another = Witness(rules, situation, other).figure(difference.merit);
    constexpr std::array lessIsBetter{Merit::Safer, Merit::GuardsLeader, Merit::KeepsMoving,
                                      Merit::HoldsBack, Merit::Shelters};
    const double lead =
        std::ranges::count(lessIsBetter, difference.merit) > 0 ? another - one : one - another;
    return std::abs(one - difference.better) < rounding &&
           std::abs(another - difference.other) < rounding && lead > chanceWorthNaming - rounding;
}

ReasonCheck checkReasons(const Rules& rules, const Evaluator* solution, std::int64_t mistakes,
                         std::uint64_t seed) {
    std::vector players(rules.traits().seats, Player::Beginner);
    for (std::size_t seat = 1; seat < players.size(); seat += 2) {
        players[seat] = Player::Casual;
    }
    const Series series(rules, players, seed);
    ReasonCheck check;
    const auto watch = [&](const Position& position, Throw thrown, Move played) {
        if (check.explained.count() == mistakes || !isRealChoice(rules, {position, thrown})) {
            return;
        }
        // The quick search sifts out the moves that are nowhere near a mistake.
        if (lossOf(adviseQuickly(rules, position, thrown), played) < mistakeThreshold / 2) {
            return;
        }
        const std::vector<Advice> ranking = advise(rules, position, thrown);
        if (lossOf(ranking, played) < mistakeThreshold) {
            return;
        }
        const Move better = ranking.front().move;
        weighReasons(rules, {position, thrown}, better, played, check);
        const auto exactly = [&](Move move) {
            return judge(rules, *solution, rules.after(position, thrown, move))[position.mover()];
        };
        check.wronglyBlamed += solution != nullptr && exactly(played) >= exactly(better) ? 1 : 0;
    };
    for (std::int64_t game = 0; check.explained.count() < mistakes && game < 10 * mistakes;
         ++game) {
        series.play(game, watch);
    }
    return check;
}

}  // namespace vimanam::train
