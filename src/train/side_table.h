#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules.h"

namespace vimanam::train {

inline constexpr int mostSolvedCoins = 3;

/// One seat's coins and gate. Place codes stand for places throughout.
struct Side {
    /// Matches no coin.
    static constexpr std::uint8_t nowhere = 254;

    std::array<std::uint8_t, mostSolvedCoins> coins{};
    bool gateOpen = false;
    /// The number of the same side with its gate open.
    int opened = 0;
    /// The number of its rank.
    int rank = 0;
};

/// What a side can do with one throw on an otherwise empty board.
struct SideThrow {
    /// Stands for the side that has borne off its last coin.
    static constexpr int won = -1;

    float chance = 0;
    bool again = false;
    std::uint8_t count = 0;
    /// The side after each move.
    std::array<int, mostSolvedCoins> sides{};
};

/// The numbers from `first` up to `end`.
struct Range {
    int first = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - first; }
    bool operator==(const Range&) const = default;
};

/// Numbers every side of a small game of Vimanam, and has the rules work out its moves once.
/// A rank holds the sides with one gate whose coins have walked equally far in all. The furthest
/// come first, so every move leads to an earlier rank.
class SideTable {
public:
    /// Throws InputError if the rules are not Vimanam's, or have too many sides.
    explicit SideTable(const Rules& rules);

    [[nodiscard]] int size() const { return static_cast<int>(sides_.size()); }
    [[nodiscard]] const Side& operator[](int side) const { return sides_[side]; }
    [[nodiscard]] int find(const Position& position, Seat seat) const;

    [[nodiscard]] int rankCount() const { return static_cast<int>(ranks_.size()); }
    [[nodiscard]] Range sidesIn(int rank) const { return ranks_[rank]; }
    [[nodiscard]] Range openRanks() const { return {0, openRanks_}; }
    [[nodiscard]] Range shutRanks() const { return {openRanks_, rankCount()}; }
    /// The most ranks that one move crosses.
    [[nodiscard]] int longestMove() const { return longestMove_; }

    [[nodiscard]] std::span<const SideThrow> throwsOf(int side) const {
        return std::span(throws_).subspan(side * throwCount_, throwCount_);
    }
    /// With that coin, and any on the same place, sent home.
    [[nodiscard]] int afterCut(int side, int coin) const { return cuts_[side][coin]; }
    /// The place, on the opponent's route, of a coin that one landing on `place` would cut.
    [[nodiscard]] std::uint8_t preyAt(std::uint8_t place) const { return preyAt_[place]; }
    /// Likewise of a coin that would bar it from landing.
    [[nodiscard]] std::uint8_t blockerAt(std::uint8_t place) const { return blockerAt_[place]; }
    /// Of two sides whose gates are shut.
    [[nodiscard]] bool isTruceDue(int own, int other) const {
        return truces_[sides_[own].coins[0]][sides_[other].coins[0]];
    }

private:
    static constexpr int codes = 256;
    using Coins = std::vector<Place>;

    void listSides(const Rules& rules);
    void tabulateSquares(const Rules& rules);
    void tabulateMoves(const Rules& rules, int side);
    [[nodiscard]] std::size_t keyOf(std::span<const Place> coins, bool gateOpen) const;
    [[nodiscard]] int walkOf(const Coins& coins) const;

    int places_;
    std::size_t throwCount_;
    std::vector<Side> sides_;
    std::vector<Coins> coins_;
    std::vector<int> numbers_;
    std::vector<Range> ranks_;
    int openRanks_ = 0;
    int longestMove_ = 0;
    std::vector<SideThrow> throws_;
    /// By side and coin.
    std::vector<std::array<int, mostSolvedCoins>> cuts_;
    std::array<std::uint8_t, codes> preyAt_{};
    std::array<std::uint8_t, codes> blockerAt_{};
    /// By the places of the two rearmost coins.
    std::vector<std::array<bool, codes>> truces_;
};

}  // namespace vimanam::train
