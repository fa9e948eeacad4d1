#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "core/rules.h"

namespace vimanam::games::track {

/// The sizes of a race's tables, beside the limits in core/capacity.h.
inline constexpr int maxSquares = 127;
inline constexpr int maxThrow = 12;

/// Which squares may hold more than one piece. In the order of the house rule's words.
enum class Sharing : std::uint8_t { Any, SafeOnly, None };

/// Which throws take a piece off. In the order of the house rule's words.
enum class Finish : std::uint8_t { ExactlyBeyond, ExactlyOn, AnyBeyond };

/// All that makes one race differ from another. With no entry values in the traits, pieces start
/// on step 0 and go back there when they are captured.
struct TrackDescription {
    Traits traits;
    /// Its routes have equal lengths and gate steps.
    Board board;
    Dice dice;
    Sharing sharing = Sharing::Any;
    Finish finish = Finish::ExactlyBeyond;
    /// Two or more pieces of a side on one square cannot be captured.
    bool pairsAreSafe = false;
    /// A capture that leaves a whole side at its start shuts that side's gate.
    bool gatesShutAgain = false;
};

/// A race of like pieces with captures and a gate.
class TrackRules final : public Rules {
public:
    /// Throws std::length_error if the race is beyond a limit.
    TrackRules(RuleSet ruleSet, TrackDescription description);

    [[nodiscard]] Position start() const override;
    [[nodiscard]] MoveList moves(const Position& position, Throw thrown) const override;
    [[nodiscard]] Standings standings(const Position& position) const override;
    [[nodiscard]] PieceState stateOf(const Position& position, Piece piece) const override;
    [[nodiscard]] bool isShutOut(const Position& position, Seat seat) const override;
    [[nodiscard]] std::optional<Message> flaw(const Position& position) const override;
    [[nodiscard]] Position settled(Position position) const override;

private:
    static constexpr std::uint8_t noSquare = maxSquares;
    static constexpr int placeCodes = 256;
    static constexpr int throwValues = maxThrow + 1;
    using SquareSet = std::bitset<noSquare + 1>;

    /// Where a throw takes a piece, or why it does not.
    struct Landing {
        Place to;
        std::optional<Refusal> refusal;
    };

    [[nodiscard]] Position play(const Position& position, Throw thrown, Move move,
                                Events* events) const override;
    [[nodiscard]] Position withTurnEnded(Position position, Events* events) const override;
    [[nodiscard]] std::optional<Refusal> refusal(const Position& position, Throw thrown, int piece,
                                                 std::optional<int> target) const override;

    [[nodiscard]] Landing landingOnEmptyBoard(Place from, Throw thrown, bool gateOpen) const;
    [[nodiscard]] Landing landing(const Position& position, Throw thrown, Place from) const;
    [[nodiscard]] std::optional<Refusal> blockage(const Position& position, Place to) const;
    [[nodiscard]] bool losesTurn(const Position& position, Throw thrown) const;

    /// Returns whether anything was captured.
    bool captureOn(SquareId square, Seat mover, Position& position, Events* events) const;
    void callTruceIfDue(Position& position, Events* events) const;
    void handOn(Position& position, Throw thrown, bool captured, Events* events) const;

    [[nodiscard]] SquareId squareOf(Seat seat, Place place) const {
        return squares_[seat][place.code()];
    }
    [[nodiscard]] int countOn(const Position& position, Seat seat, SquareId square) const;
    /// The unsafe squares on which the seat may yet stand, if nothing sends it back.
    [[nodiscard]] const SquareSet& reach(const Position& position, Seat seat) const;
    [[nodiscard]] bool canAnySeatsMeet(const Position& position) const;
    [[nodiscard]] bool isTruceDue(const Position& position) const;

    [[nodiscard]] std::optional<Message> flawInSeat(const Position& position, Seat seat) const;
    [[nodiscard]] std::optional<Message> flawInSharing(const Position& position, Seat seat) const;

    Sharing sharing_;
    Finish finish_;
    bool pairsAreSafe_;
    bool gatesShutAgain_;
    Place origin_;
    int gateStep_;
    int lastStep_;
    bool loops_;

    // Tables, so that the one engine is also the fast one.
    std::bitset<throwValues> earnsAnother_;
    SquareSet unsafe_;
    std::array<std::array<std::uint8_t, placeCodes>, maxSeats> squares_{};
    /// By gate (shut, open), throw value and place.
    std::array<std::array<std::array<Landing, placeCodes>, throwValues>, 2> landings_{};
    /// By gate (shut, open), seat and the place of the seat's rearmost piece.
    std::array<std::vector<std::array<SquareSet, placeCodes>>, 2> reaches_;
};

}  // namespace vimanam::games::track
