#include "ai/lone_side.h"

#include <algorithm>
#include <limits>

namespace vimanam {

LoneSide::LoneSide(const Rules& rules)
    : codes_(rules.board().routes.front().lastStep() + 2),
      blocked_(pairOf(codes_, codes_) + 1),
      turns_(blocked_.size()),
      chances_{0} {
    for (const Outcome& outcome : rules.dice().outcomes()) {
        const std::vector<float> without = chances_;
        for (const float chance : without) {
            chances_.push_back(chance + static_cast<float>(outcome.chance));
        }
    }
    tabulateStrides(rules);
    tabulateBlocks(rules);
    for (int one = codes_ - 1; one >= 0; --one) {
        for (int other = codes_; other >= one; --other) {
            tabulateTurns(one, other);
        }
    }
}

void LoneSide::tabulateStrides(const Rules& rules) {
    const std::vector<int>& again = rules.traits().againValues;
    Position position(2, 1);
    for (int coin = 0; coin <= codes_; ++coin) {
        position.put({0, 0}, coin < codes_ ? Place::onStep(coin - 1) : Place::off());
        for (const bool open : {false, true}) {
            position.setGateOpen(0, open);
            std::vector<Stride>& strides = strides_.emplace_back();
            Throws& usable = usable_.emplace_back();
            for (const Outcome& outcome : rules.dice().outcomes()) {
                const Move move = rules.moves(position, outcome.thrown)[0];
                usable |= (move.isPass() ? 0U : 1U) << strides.size();
                strides.push_back({move.isPass() ? coin : std::min<int>(move.to().code(), codes_),
                                   static_cast<float>(outcome.chance),
                                   std::ranges::find(again, outcome.thrown.value) != again.end()});
            }
        }
    }
}

void LoneSide::tabulateBlocks(const Rules& rules) {
    Position position(2, 2);
    position.setGateOpen(0, true);
    const std::span<const Outcome> outcomes = rules.dice().outcomes();
    for (int coin = 0; coin < codes_; ++coin) {
        position.put({0, 0}, Place::onStep(coin - 1));
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            if (const int to = stridesOf(coin, true)[index].to; to != coin && to != codes_) {
                position.put({0, 1}, Place::onStep(to - 1));
                const bool refused = std::ranges::none_of(
                    rules.moves(position, outcomes[index].thrown),
                    [&](const Move& move) { return !move.isPass() && move.from().code() == coin; });
                blocked_[pairOf(coin, to)] |= (refused ? 1U : 0U) << index;
            }
        }
    }
}

void LoneSide::tabulateTurns(int one, int other) {
    constexpr float never = std::numeric_limits<float>::infinity();
    float turns = 0;
    float moves = 0;
    for (std::size_t index = 0; index < stridesOf(one, true).size(); ++index) {
        const auto turnsAfterMoving = [&](int coin, int staying) {
            const Throws usable = usable_[indexOf(coin, true)] & ~blocked_[pairOf(coin, staying)];
            return (usable & (1U << index)) != 0
                       ? turnsTogether(stridesOf(coin, true)[index].to, staying)
                       : never;
        };
        const float best = std::min(turnsAfterMoving(one, other), turnsAfterMoving(other, one));
        const Stride& stride = stridesOf(one, true)[index];
        turns += stride.chance * ((stride.again ? 0.0F : 1.0F) + (best < never ? best : 0));
        moves += best < never ? stride.chance : 0;
    }
    turns_[pairOf(one, other)] = turns_[pairOf(other, one)] = moves > 0 ? turns / moves : 0;
}

float LoneSide::turnsToGo(std::span<const Place> coins) const {
    float turns = 0;
    int ahead = codes_;
    for (auto coin = coins.rbegin(); coin != coins.rend(); ahead = coin++->code()) {
        turns += turnsTogether(coin->code(), ahead) - turnsToGo(ahead);
    }
    return turns;
}

LoneSide::Constraint LoneSide::constraintOn(std::span<const Place> coins, bool gateOpen) const {
    Throws ofRearmost = 0;
    Throws ofOthers = 0;
    for (std::size_t index = 0; index < coins.size(); ++index) {
        Throws usable = usable_[indexOf(coins[index].code(), gateOpen)];
        for (const Place ahead : coins.subspan(index + 1)) {
            usable &= ~blocked_[pairOf(coins[index].code(), ahead.code())];
        }
        (index == 0 ? ofRearmost : ofOthers) |= usable;
    }
    const auto all = static_cast<Throws>(chances_.size() - 1);
    return {chances_[all & ~(ofRearmost | ofOthers)], chances_[ofRearmost & ~ofOthers]};
}

}  // namespace vimanam
