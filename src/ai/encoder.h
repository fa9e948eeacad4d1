#pragma once

#include <array>
#include <cassert>
#include <span>
#include <vector>

#include "ai/network.h"
#include "core/rules.h"

namespace vimanam {

/// A position as one seat sees it: the inputs for one run of a network.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing would cost more than filling
class View {
public:
    void add(int index, float value = 1) {
        assert(size_ < inputs_.size());
        inputs_[size_++] = {index, value};
    }
    /// Quicker than a branch that is hard to predict.
    void addIf(bool wanted, int index, float value) {
        assert(size_ < inputs_.size());
        inputs_[size_] = {index, value};
        size_ += wanted ? 1 : 0;
    }
    /// Adds each of `inputs`, with `offset` added to its index.
    void addAll(std::span<const Input> inputs, int offset = 0) {
        for (const Input& input : inputs) {
            add(input.index + offset, input.value);
        }
    }
    [[nodiscard]] std::span<const Input> inputs() const { return {inputs_.data(), size_}; }

private:
    std::array<Input, 512> inputs_;
    std::size_t size_ = 0;
};

/// The mover's view first, and the others in the order of play.
using Views = std::array<View, maxSeats>;

/// Turns the positions of one rule set into inputs. Immutable, so threads share it freely.
/// A change to any input's meaning calls for new networks.
class Encoder {
public:
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    Encoder(Encoder&&) = delete;
    Encoder& operator=(Encoder&&) = delete;
    virtual ~Encoder() = default;

    /// The same for every rule set of a game.
    [[nodiscard]] virtual int inputCount() const = 0;
    /// Fills empty views from a position that is not over, and returns how many. A seat that
    /// gets no view scores 0.
    virtual int encode(const Position& position, Views& views) const = 0;

protected:
    /// The inputs below this index tell of the house rules.
    static constexpr int ruleInputCount = 48;

    /// Throws std::length_error if the house rules need more inputs than that.
    explicit Encoder(const Rules& rules) : Encoder(rules.dice(), rules.ruleSet()) {}
    Encoder(const Dice& dice, const RuleSet& ruleSet);

    /// The bias, the dice, and each house rule that is not the standard one.
    [[nodiscard]] std::span<const Input> ruleInputs() const { return ruleInputs_; }

private:
    std::vector<Input> ruleInputs_;
};

}  // namespace vimanam
