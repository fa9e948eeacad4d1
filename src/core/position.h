#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <span>

#include "core/capacity.h"

namespace vimanam {

/// A seat's number, from 0. People and text count from 1.
using Seat = int;

/// Where a piece is: at home, on a step of its seat's route, taken by a seat, or off.
/// Places sort in that order.
class Place {
public:
    constexpr Place() = default;
    static constexpr Place home() { return {}; }
    /// The reverse of step(), so -1 is home.
    static constexpr Place onStep(int step) {
        assert(step >= -1 && step <= maxStep);
        return Place(step + 1);
    }
    static constexpr Place takenBy(Seat seat) {
        assert(seat >= 0 && seat < maxSeats);
        return Place(firstTakenCode + seat);
    }
    static constexpr Place off() { return Place(offCode); }

    [[nodiscard]] constexpr bool isHome() const { return code_ == 0; }
    [[nodiscard]] constexpr bool isOnRoute() const { return code_ != 0 && code_ < firstTakenCode; }
    [[nodiscard]] constexpr bool isTaken() const { return code_ >= firstTakenCode && !isOff(); }
    [[nodiscard]] constexpr bool isOff() const { return code_ == offCode; }

    /// Of a place on the route; -1 at home.
    [[nodiscard]] constexpr int step() const { return code_ - 1; }
    /// Of a taken place.
    [[nodiscard]] constexpr Seat taker() const { return code_ - firstTakenCode; }
    /// A different byte for every place, for tables and hashes.
    [[nodiscard]] constexpr std::uint8_t code() const { return code_; }

    constexpr auto operator<=>(const Place&) const = default;

private:
    static constexpr int firstTakenCode = maxStep + 2;
    static constexpr int offCode = 255;
    static_assert(firstTakenCode + maxSeats <= offCode);

    constexpr explicit Place(int code) : code_(static_cast<std::uint8_t>(code)) {}

    std::uint8_t code_ = 0;
};

/// One piece of a position.
struct Piece {
    Seat seat = 0;
    int index = 0;

    bool operator==(const Piece&) const = default;
};

/// All that the rules need to know between throws, for any of the games, in 48 bytes with no
/// padding. Where a seat's pieces are alike the rules keep them sorted, so equal positions are
/// equal bytes.
class Position {
public:
    Position() = default;
    /// Every piece at home, every gate shut, and the first seat to throw.
    Position(int seats, int piecesPerSeat)
        : seats_(static_cast<std::uint8_t>(seats)),
          piecesPerSeat_(static_cast<std::uint8_t>(piecesPerSeat)) {
        assert(seats <= maxSeats && seats * piecesPerSeat <= maxPieces);
    }

    [[nodiscard]] int seats() const { return seats_; }
    [[nodiscard]] int piecesPerSeat() const { return piecesPerSeat_; }

    [[nodiscard]] std::span<const Place> pieces(Seat seat) const {
        return std::span<const Place>(places_).subspan(offset(seat), piecesPerSeat_);
    }
    [[nodiscard]] std::span<Place> pieces(Seat seat) {
        return std::span<Place>(places_).subspan(offset(seat), piecesPerSeat_);
    }
    [[nodiscard]] Place at(Piece piece) const { return places_[indexOf(piece)]; }
    void put(Piece piece, Place place) { places_[indexOf(piece)] = place; }

    [[nodiscard]] bool isOver() const { return mover_ == nobody; }
    /// The seat to throw, in a game that is not over.
    [[nodiscard]] Seat mover() const { return mover_; }
    void setMover(Seat seat) {
        assert(seat >= 0 && seat < seats_);
        mover_ = static_cast<std::uint8_t>(seat);
    }
    void setOver() { mover_ = nobody; }
    [[nodiscard]] Seat seatAfter(Seat seat) const { return seat + 1 == seats_ ? 0 : seat + 1; }

    [[nodiscard]] bool isGateOpen(Seat seat) const { return (gates_ & bit(seat)) != 0; }
    [[nodiscard]] bool isAnyGateOpen() const { return gates_ != 0; }
    void setGateOpen(Seat seat, bool open) {
        gates_ = (open ? gates_ | bit(seat) : gates_ & ~bit(seat)) & everyGate;
    }

    /// How many throws in a row have earned another, in a game that limits them.
    [[nodiscard]] int repeats() const { return repeats_; }
    void setRepeats(int count) { repeats_ = static_cast<std::uint8_t>(count); }

    /// The step of the sun, in a game that is timed by one.
    [[nodiscard]] int sun() const { return sun_; }
    void setSun(int step) {
        assert(step >= 0 && step <= maxStep);
        sun_ = static_cast<std::uint8_t>(step);
    }
    /// The whole rounds that a slow sun has spent on its step.
    [[nodiscard]] int roundsOnStep() const { return roundsOnStep_; }
    void setRoundsOnStep(int rounds) {
        assert(rounds >= 0 && rounds <= 3);
        roundsOnStep_ = static_cast<unsigned>(rounds) & 3U;
    }

    bool operator==(const Position&) const = default;

private:
    static constexpr std::uint8_t nobody = 255;
    static constexpr unsigned everyGate = (1U << unsigned{maxSeats}) - 1;

    static_assert(maxSeats <= 6, "gates_ has a bit for each seat");

    static unsigned bit(Seat seat) { return 1U << static_cast<unsigned>(seat); }
    [[nodiscard]] std::size_t offset(Seat seat) const {
        assert(seat >= 0 && seat < seats_);
        return static_cast<std::size_t>(seat) * piecesPerSeat_;
    }
    [[nodiscard]] std::size_t indexOf(Piece piece) const {
        assert(piece.index >= 0 && piece.index < piecesPerSeat_);
        return offset(piece.seat) + piece.index;
    }

    std::array<Place, maxPieces> places_{};
    std::uint8_t seats_ = 0;
    std::uint8_t piecesPerSeat_ = 0;
    std::uint8_t mover_ = 0;
    std::uint8_t gates_ : 6 = 0;
    std::uint8_t roundsOnStep_ : 2 = 0;
    std::uint8_t repeats_ = 0;
    std::uint8_t sun_ = 0;
};

/// The same in every run, and never 0.
[[nodiscard]] inline std::uint64_t hashOf(const Position& position) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 6>>(position)) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash | 1U;
}

}  // namespace vimanam
