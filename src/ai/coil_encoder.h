#pragma once

#include <optional>
#include <vector>

#include "ai/encoder.h"
#include "games/coil/serpent.h"

namespace vimanam {

/// The inputs for the Coil. A seat's view tells of its own prospects alone: its lead, the time
/// left, who bars whose way in, which animals can still get back, and what its lion hunts and is
/// hunted by. They are all relative, so that one network serves every length and number of seats.
class CoilEncoder final : public Encoder {
public:
    explicit CoilEncoder(const Rules& rules);

    [[nodiscard]] int inputCount() const override;
    int encode(const Position& position, Views& views) const override;

private:
    struct Survey;

    [[nodiscard]] Survey surveyOf(const Position& position) const;
    void encodeRace(const Position& position, const Survey& survey, Seat seat, View& view) const;
    void encodeEntry(const Survey& survey, Seat seat, View& view) const;
    void encodeHerd(const Position& position, const Survey& survey, Seat seat, View& view) const;
    void encodeLion(const Position& position, const Survey& survey, Seat seat, View& view) const;
    /// Tells, from input `first` on, how the seat's animals stand to take the lion on that square.
    void encodeStalkers(const Position& position, const Survey& survey, Seat seat, int lion,
                        int first, View& view) const;

    /// The turns or rounds until the sun stands on the square, if it ever will again.
    [[nodiscard]] std::optional<int> sunWait(const Position& position, int square) const;

    games::coil::Serpent serpent_;
    float meanThrow_;
    /// The chance of entering on one of a set of squares, by the bits of the set.
    std::vector<float> entryChances_;
};

}  // namespace vimanam
