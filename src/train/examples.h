#pragma once

#include <cstdint>
#include <vector>

#include "ai/encoder.h"
#include "train/self_play.h"

namespace vimanam::train {

/// Examples as a network sees them, so that learning needs no encoder.
class Examples {
public:
    struct Encoded {
        /// Where the inputs of each view begin, and then where the last one's end.
        std::array<std::uint32_t, maxSeats + 1> bounds{};
        /// By view.
        Chances target{};
        std::uint8_t views = 0;
        std::uint8_t seats = 0;
    };

    void add(const Encoder& encoder, const Example& example) {
        const Position& position = example.position;
        Views views;
        Encoded& encoded = encoded_.emplace_back();
        encoded.views = static_cast<std::uint8_t>(encoder.encode(position, views));
        encoded.seats = static_cast<std::uint8_t>(position.seats());
        encoded.bounds[0] = static_cast<std::uint32_t>(inputs_.size());
        for (int view = 0; view < position.seats(); ++view) {
            inputs_.insert(inputs_.end(), views[view].inputs().begin(), views[view].inputs().end());
            encoded.bounds[view + 1] = static_cast<std::uint32_t>(inputs_.size());
            encoded.target[view] = example.target[(position.mover() + view) % position.seats()];
        }
    }

    /// Adds a copy of one of another's.
    void add(const Examples& other, Encoded encoded) {
        const std::uint32_t shift = static_cast<std::uint32_t>(inputs_.size()) - encoded.bounds[0];
        inputs_.insert(inputs_.end(), other.inputs_.begin() + encoded.bounds[0],
                       other.inputs_.begin() + encoded.bounds[encoded.views]);
        for (std::uint32_t& bound : encoded.bounds) {
            bound += shift;
        }
        encoded_.push_back(encoded);
    }

    void clear() {
        encoded_.clear();
        inputs_.clear();
    }

    [[nodiscard]] int size() const { return static_cast<int>(encoded_.size()); }
    [[nodiscard]] std::span<const Encoded> all() const { return encoded_; }
    [[nodiscard]] std::span<const Input> allInputs() const { return inputs_; }
    [[nodiscard]] std::span<const Input> inputsOf(const Encoded& encoded, int view) const {
        return allInputs().subspan(encoded.bounds[view],
                                   encoded.bounds[view + 1] - encoded.bounds[view]);
    }

private:
    std::vector<Encoded> encoded_;
    std::vector<Input> inputs_;
};

}  // namespace vimanam::train
