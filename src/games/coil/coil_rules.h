#pragma once

#include <optional>

#include "core/rules.h"
#include "games/coil/scoring.h"
#include "games/coil/serpent.h"

namespace vimanam::games::coil {

/// Kundalini's Coil. A lion's step is always its square.
class CoilRules final : public Rules {
public:
    explicit CoilRules(const RuleSet& ruleSet);

    [[nodiscard]] Position start() const override;
    [[nodiscard]] MoveList moves(const Position& position, Throw thrown) const override;
    [[nodiscard]] Standings standings(const Position& position) const override;
    [[nodiscard]] PieceState stateOf(const Position& position, Piece piece) const override;
    [[nodiscard]] bool isShutOut(const Position& /*position*/, Seat /*seat*/) const override {
        return false;
    }
    [[nodiscard]] std::optional<Message> flaw(const Position& position) const override;
    [[nodiscard]] Position settled(Position position) const override { return position; }

private:
    /// Who stands on a square, as one seat sees them.
    struct Occupants {
        int ownAnimals = 0;
        int otherAnimals = 0;
        int otherLions = 0;
        bool ownLion = false;
    };

    [[nodiscard]] Position play(const Position& position, Throw thrown, Move move,
                                Events* events) const override;
    [[nodiscard]] Position withTurnEnded(Position position, Events* events) const override;
    [[nodiscard]] std::optional<Refusal> refusal(const Position& position, Throw thrown, int piece,
                                                 std::optional<int> target) const override;

    [[nodiscard]] std::optional<Refusal> animalRefusal(const Position& position, Throw thrown,
                                                       Place from) const;
    [[nodiscard]] std::optional<Refusal> lionRefusal(const Position& position, int square) const;
    [[nodiscard]] Place advanced(Place from, Throw thrown) const;
    void takeOn(int square, Piece taker, Position& position, Events* events) const;
    void endTurn(Position& position, Events* events) const;

    [[nodiscard]] Occupants occupants(const Position& position, Seat seat, int square) const;

    [[nodiscard]] std::optional<Message> flawInPiece(const Position& position, Piece piece) const;

    Serpent serpent_;
};

}  // namespace vimanam::games::coil
