#pragma once

// The format of cards.txt, as docs/class-data.md describes.

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/cards.h"

namespace vimanam {

inline constexpr int cardEditsMegabytes = 8;

/// What a teacher has done to the cards in the program. It holds for whichever deck is in use.
struct CardEdits {
    static constexpr int mostWritten = 500;

    std::vector<Card> written;
    /// The texts of the cards, written or not, that are never dealt.
    std::set<std::string> skipped;

    /// The written cards and then the deck's, without those that are skipped. A written card stands
    /// in for one of the deck's with the same text.
    [[nodiscard]] std::vector<Card> appliedTo(const std::vector<Card>& deck) const;

    /// Puts a card first among the written ones. One of the deck's cannot be changed, so it is
    /// passed over.
    void replace(const std::optional<Card>& earlier, const Card& card);

    bool operator==(const CardEdits&) const = default;
};

[[nodiscard]] std::string cardEditsText(const CardEdits& edits);
/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] CardEdits parseCardEdits(std::string_view text);

}  // namespace vimanam
