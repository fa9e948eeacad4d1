#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/match.h"

namespace vimanam {

/// A position that is being put together by hand. It may be impossible along the way, and its
/// pieces keep their numbers as they are moved.
class PositionDraft {
public:
    /// The start of these rules. The players keep their seats, as far as there are seats.
    PositionDraft(const RuleSet& rules, const std::vector<SeatSetup>& players);
    /// The state after `index` actions.
    PositionDraft(const Match& match, int index);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] std::shared_ptr<const Rules> sharedRules() const { return rules_; }

    /// Every place to offer for the piece, in order.
    [[nodiscard]] std::vector<Place> placesFor(Piece piece) const;
    /// Where the piece would be on that square, if its route goes there. On a route that doubles
    /// back it keeps its direction.
    [[nodiscard]] std::optional<Place> placeOn(Piece piece, SquareId square) const;
    /// By Traits::sunCount. Gives the turn to another seat, if the sun's step calls for that.
    void setSun(int count);

    /// Why the position cannot arise, or nothing.
    [[nodiscard]] QString problem() const;
    /// Whether play would begin with gates open that are shut here.
    [[nodiscard]] bool callsTruce() const;
    /// A game that begins here, and now. Only if there is no problem().
    [[nodiscard]] Match match(std::uint64_t seed) const;

    Position position;
    /// None leaves it to the dice.
    std::optional<Throw> nextThrow;

private:
    /// Whether the piece could be there with all the others at their start.
    [[nodiscard]] bool canEverBe(Piece piece, Place place) const;

    Setup setup_;
    std::shared_ptr<const Rules> rules_;
};

}  // namespace vimanam
