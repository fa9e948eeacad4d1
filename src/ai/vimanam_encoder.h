#pragma once

#include <array>
#include <vector>

#include "ai/encounters.h"
#include "ai/side_encoder.h"
#include "ai/track_encoder.h"

namespace vimanam {

/// The inputs for Vimanam: those of any race, and then what a stand-off turns on. That is the exact
/// gap between coins that have yet to pass each other, each side's prospect of a cut, and the turns
/// that each needs. Last come those of a SideEncoder for each side.
class VimanamEncoder final : public Encoder {
public:
    static constexpr TrackEncoder::Shape raceShape{.bySafeSquares = true};

    explicit VimanamEncoder(const Rules& rules);

    [[nodiscard]] int inputCount() const override;
    int encode(const Position& position, Views& views) const override;

private:
    static constexpr int noInput = -1;

    /// A coin of the mover's and one of the other seat's.
    struct Pair {
        /// The mover's hunt of the other, running and lurking, and then the reverse.
        std::array<float, 4> hunts{};
        int input = noInput;
    };

    void tabulatePairs(const Rules& rules, const Encounters& encounters, bool ownOpen,
                       bool otherOpen);

    [[nodiscard]] const Pair& pairOf(int gates, Place own, Place other) const {
        return pairs_[(((gates * codes_) + own.code()) * codes_) + other.code()];
    }
    /// Also fills in what each coin hunts and is hunted by.
    void encodePairs(int gates, SideOnBoard& own, SideOnBoard& others, View& view) const;
    void encodeOuterPairs(int gates, const SideOnBoard& own, const SideOnBoard& others,
                          View& view) const;
    void encodeRace(int gates, const SideOnBoard& own, const SideOnBoard& others, View& view) const;

    TrackEncoder race_;
    SideEncoder sides_;
    /// The first input that is not the race's.
    int first_;
    int codes_;
    /// By the gates, the mover's coin and the other's.
    std::vector<Pair> pairs_;
};

}  // namespace vimanam
