#include "train/excerpt.h"

#include <algorithm>
#include <cmath>

namespace vimanam::train {

Excerpt::Excerpt(const SideTable& sides, const Filter& isRow, const Filter& isColumn)
    : sides_(sides), kept_(sides.rankCount()) {
    int height = 0;
    for (int side = 0; side < sides.size(); ++side) {
        rows_.push_back(isRow(side) ? height++ : absent);
        columns_.push_back(isColumn(side) ? static_cast<int>(width_++) : absent);
        if (const int rank = sides[side].rank; columns_.back() != absent) {
            kept_[rank].push_back(side - sides.sidesIn(rank).first);
        }
    }
    chances_.assign(height * width_, 0.5F);
}

float Excerpt::update(int ownRank, int otherRank, Tile& tile) {
    const std::vector<int>& kept = kept_[otherRank];
    if (kept.empty()) {
        return 0;
    }
    const Range own = sides_.sidesIn(ownRank);
    const int firstColumn = columns_[sides_.sidesIn(otherRank).first + kept.front()];
    float change = 0;
    for (int side = own.first; side < own.end; ++side) {
        if (rows_[side] == absent) {
            continue;
        }
        const float* const fresh = tile.throwing(side - own.first);
        float* chance = &chances_[(rows_[side] * width_) + firstColumn];
        for (const int column : kept) {
            change = std::max(change, std::abs(fresh[column] - *chance));
            *chance++ = fresh[column];
        }
    }
    return change;
}

}  // namespace vimanam::train
