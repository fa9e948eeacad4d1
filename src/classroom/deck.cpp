#include <utility>

#include "classroom/cards.h"
#include "core/error.h"

namespace vimanam {

Deck::Deck(std::vector<Card> cards, std::uint64_t seed)
    : cards_(std::move(cards)), left_(size()), random_(seed) {
    if (cards_.empty()) {
        throw InputError(translate("Lab", "A deck needs at least one card."));
    }
}

Card Deck::deal() {
    // The last card of a round stays at the front, where the next round's first draw skips it.
    const int skipped = left_ == 0 && size() > 1 ? 1 : 0;
    if (left_ == 0) {
        left_ = size();
    }
    const int drawn = skipped + random_.below(left_ - skipped);
    std::swap(cards_[drawn], cards_[--left_]);
    return cards_[left_];
}

}  // namespace vimanam
