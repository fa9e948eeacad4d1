#pragma once

#include <cstdint>
#include <vector>

#include "ai/encoder.h"

namespace vimanam {

/// The inputs for a race: where each side's pieces stand, how many opponents are still behind
/// each, its chance of being captured, and how far the side has to go.
class TrackEncoder final : public Encoder {
public:
    /// Home and the steps of the longest route, by Place::code().
    static constexpr int codes = 80;

    /// What the encoder cannot read from the rules.
    struct Shape {
        /// How many seats the board has room for.
        int sides = 2;
        /// Number the steps from each safe square afresh, so that boards of every size share
        /// their inputs and one's network is a good start for another's.
        bool bySafeSquares = false;
        bool pairsAreSafe = false;
    };

    /// Throws std::length_error if the race needs inputs that the networks do not have.
    TrackEncoder(const Rules& rules, Shape shape);

    [[nodiscard]] int inputCount() const override;
    int encode(const Position& position, Views& views) const override;

    /// Which input of a plane stands for a step.
    [[nodiscard]] int slotOf(int step) const { return steps_.front()[step].slot; }

private:
    /// What the route is like at one step.
    struct Step {
        int slot = 0;
        SquareId square = 0;
        bool safe = false;
    };

    /// For each place of a hunter: the bit of the throw that takes it to some square, if one
    /// does, and `canReach` if that square is still ahead of it.
    using Approaches = std::array<std::uint16_t, codes>;

    /// The danger to whatever stands on a square.
    struct Danger {
        int hunters = 0;
        float risk = 0;
    };

    void tabulateSteps(const Board& board);
    void tabulateApproaches(const Board& board);
    void tabulateRisks(const Rules& rules);

    [[nodiscard]] Danger dangerOn(const Position& position, Seat seat, SquareId square) const;
    void encodePieces(const Position& position, Seat seat, View& side) const;
    void encodeTotals(const Position& position, Seat seat, View& side) const;
    [[nodiscard]] int sideInputs() const;

    Shape shape_;
    int slots_;
    int lastStep_;
    /// By seat and step.
    std::vector<std::vector<Step>> steps_;
    /// By twice the hunter's seat, plus 1 for an open gate, and then by square.
    std::vector<std::vector<Approaches>> approaches_;
    /// The chance of a capture within one turn, by the set of the hunters' distances.
    std::vector<float> risks_;
    /// Where on the board the second seat sits as the first sees it, with itself as 0.
    std::array<std::array<int, maxSeats>, maxSeats> sideOf_{};
};

}  // namespace vimanam
