#include "ai/contrast.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "probability/risk.h"

namespace vimanam {
namespace {

/// None where the merit has no meaning for the move.
using Reading = std::optional<double>;

/// What one move leaves behind, measured for its mover.
class Aftermath {
public:
    Aftermath(const Rules& rules, const Situation& situation, Move move)
        : rules_(rules),
          before_(situation.position),
          mover_(before_.mover()),
          move_(move),
          after_(rules.after(before_, situation.thrown, move, &events_)),
          ownTurn_(after_) {
        while (!ownTurn_.isOver() && ownTurn_.mover() != mover_) {
            ownTurn_ = rules.afterForfeit(ownTurn_);
        }
    }

    [[nodiscard]] Reading wins() const {
        return oneIf(after_.isOver() && rules_.standings(after_).seats[mover_].won);
    }
    [[nodiscard]] Reading captures() const {
        return oneIf(happened(events_, Event::Kind::Captured));
    }
    [[nodiscard]] Reading opensGate() const {
        return oneIf(!before_.isGateOpen(mover_) && after_.isGateOpen(mover_));
    }
    [[nodiscard]] Reading enters() const { return oneIf(!move_.isPass() && move_.from().isHome()); }
    [[nodiscard]] Reading bearsOff() const { return oneIf(move_.to().isOff()); }

    [[nodiscard]] Reading staysInPlay() const {
        return isRace() ? oneIf(!move_.to().isOff()) : std::nullopt;
    }

    [[nodiscard]] Reading setBack() const {
        int steps = 0;
        for (const Event& event : events_) {
            steps += event.kind == Event::Kind::Captured ? event.from.step() - event.to.step() : 0;
        }
        return isRace() && steps > 0 ? Reading(steps) : std::nullopt;
    }

    [[nodiscard]] Reading risk() const {
        return riskToSide(rules_, after_, mover_, Horizon::NextThrow).chance.value();
    }

    [[nodiscard]] Reading threat() const {
        return chanceOfNextThrow([this](Throw thrown) {
            Events events;
            for (const Move move : rules_.moves(ownTurn_, thrown)) {
                std::ignore = rules_.after(ownTurn_, thrown, move, &events);
            }
            return happened(events, Event::Kind::Captured);
        });
    }

    [[nodiscard]] Reading stuck() const {
        return chanceOfNextThrow(
            [this](Throw thrown) { return rules_.moves(ownTurn_, thrown).isOnlyPass(); });
    }

    [[nodiscard]] Reading leaderInDanger() const {
        int step = -1;
        for (const Piece piece : onRoute()) {
            if (riskToPiece(rules_, after_, piece, Horizon::NextThrow).chance.value() >=
                chanceWorthNaming) {
                step = std::max(step, after_.at(piece).step());
            }
        }
        return isRace() ? Reading(step) : std::nullopt;
    }

    [[nodiscard]] Reading quarry() const {
        if (!needsCapture()) {
            return std::nullopt;
        }
        int pairs = 0;
        for (const Piece piece : onRoute()) {
            for (int step = after_.at(piece).step() + 1; step < route().gateStep; ++step) {
                pairs += opponentsOn(route().squareAt(step));
            }
        }
        return pairs;
    }

    [[nodiscard]] Reading leader() const {
        return needsCapture() ? Reading(after_.pieces(mover_).back().step()) : std::nullopt;
    }

    [[nodiscard]] Reading stepsGained() const {
        if (!isRace() || !move_.from().isOnRoute()) {
            return std::nullopt;
        }
        return (move_.to().isOff() ? route().lastStep() + 1 : move_.to().step()) -
               move_.from().step();
    }

    [[nodiscard]] Reading inTheOpen() const {
        int count = 0;
        for (const Piece piece : onRoute()) {
            const bool sheltered = rules_.board().squareAt(mover_, after_.at(piece).step()).safe ||
                                   rules_.stateOf(after_, piece) == PieceState::Guarded;
            count += sheltered ? 0 : 1;
        }
        return isRace() ? Reading(count) : std::nullopt;
    }

private:
    static Reading oneIf(bool holds) { return holds ? 1 : 0; }

    [[nodiscard]] bool isRace() const { return rules_.traits().piecesAreAlike(); }
    [[nodiscard]] const Route& route() const { return rules_.board().routes[mover_]; }
    [[nodiscard]] bool needsCapture() const {
        return isRace() && route().gateStep && !after_.isGateOpen(mover_);
    }

    /// The mover's pieces on the board, where they are alike.
    [[nodiscard]] std::vector<Piece> onRoute() const {
        std::vector<Piece> pieces;
        for (int index = 0; isRace() && index < after_.piecesPerSeat(); ++index) {
            if (after_.at({mover_, index}).isOnRoute()) {
                pieces.push_back({mover_, index});
            }
        }
        return pieces;
    }

    [[nodiscard]] int opponentsOn(SquareId square) const {
        int count = 0;
        for (Seat seat = after_.seatAfter(mover_); seat != mover_; seat = after_.seatAfter(seat)) {
            for (const Place place : after_.pieces(seat)) {
                const Route& theirs = rules_.board().routes[seat];
                count += place.isOnRoute() && theirs.squareAt(place.step()) == square ? 1 : 0;
            }
        }
        return count;
    }

    template <typename Holds>
    [[nodiscard]] Reading chanceOfNextThrow(const Holds& holds) const {
        if (ownTurn_.isOver()) {
            return std::nullopt;
        }
        double chance = 0;
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            chance += holds(outcome.thrown) ? outcome.chance : 0;
        }
        return chance;
    }

    const Rules& rules_;
    Position before_;
    Seat mover_;
    Move move_;
    Events events_;
    Position after_;
    /// At the mover's next throw, if nothing moves until then.
    Position ownTurn_;
};

struct MeritScale {
    Merit merit;
    Reading (Aftermath::*measure)() const;
    /// How far the better move must be ahead. It is negative where less is better.
    double margin;
};

constexpr std::array<MeritScale, meritCount> meritScales{{
    {Merit::Wins, &Aftermath::wins, 1},
    {Merit::Captures, &Aftermath::captures, 1},
    {Merit::OpensGate, &Aftermath::opensGate, 1},
    {Merit::SetsBack, &Aftermath::setBack, 3},
    {Merit::Enters, &Aftermath::enters, 1},
    {Merit::Safer, &Aftermath::risk, -chanceWorthNaming},
    {Merit::Threatens, &Aftermath::threat, chanceWorthNaming},
    {Merit::GuardsLeader, &Aftermath::leaderInDanger, -5},
    {Merit::KeepsMoving, &Aftermath::stuck, -2 * chanceWorthNaming},
    {Merit::StaysBehind, &Aftermath::quarry, 1},
    {Merit::HoldsBack, &Aftermath::leader, -1},
    {Merit::BearsOff, &Aftermath::bearsOff, 1},
    {Merit::GoesFurther, &Aftermath::stepsGained, 2},
    {Merit::KeepsInPlay, &Aftermath::staysInPlay, 1},
    {Merit::Shelters, &Aftermath::inTheOpen, -1},
}};

}  // namespace

std::vector<Difference> contrast(const Rules& rules, const Situation& situation, Move better,
                                 Move other) {
    const Aftermath good(rules, situation, better);
    const Aftermath poor(rules, situation, other);
    std::vector<Difference> differences;
    for (const auto& [merit, measure, margin] : meritScales) {
        const Reading one = (good.*measure)();
        const Reading another = (poor.*measure)();
        if (one && another && (*one - *another) / margin >= 1) {
            differences.push_back({merit, *one, *another});
        }
    }
    return differences;
}

}  // namespace vimanam
