#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "ai/matrix.h"
#include "ai/vectors.h"

namespace vimanam {

/// One input of a layer that is not zero.
struct Input {
    int index;
    float value;
};

/// Layers of rectified units over sparse inputs, and one output.
struct Network {
    static constexpr int mostLayers = 3;
    static constexpr int mostUnits = 256;

    /// What the first layer's units give for a sum above zero. A square multiplies inputs
    /// together, which tells how two pieces stand to each other.
    enum class FirstUnits : std::uint8_t { Plain, Squared };

    using Units = std::array<float, mostUnits + 1>;

    /// What a layer gave.
    struct Firing {
        /// After the last comes a 1, for the next layer's bias.
        alignas(64) Units values;
        /// The units that gave more than zero, which are all that the next layer reads, and then
        /// the bias.
        std::array<std::uint16_t, mostUnits + 1> units;
        std::size_t count;

        /// A range of Input: the first `some` of `units`, with their places in `from`.
        [[nodiscard]] auto pick(const Units& from, std::size_t some) const {
            return std::span(units.data(), some) |
                   std::views::transform([&from](int unit) { return Input{unit, from[unit]}; });
        }
        [[nodiscard]] auto withBias() const { return pick(values, count + 1); }
        [[nodiscard]] auto alone() const { return pick(values, count); }
    };
    /// By layer. Training needs them.
    using Activations = std::array<Firing, mostLayers>;

    /// Whether layers of these many units are within the limits, and multiples of Matrix::chunk.
    [[nodiscard]] static bool allows(std::span<const int> widths);

    /// With every weight zero.
    Network(int inputs, std::span<const int> widths, FirstUnits first = FirstUnits::Plain);

    [[nodiscard]] int inputCount() const { return layers.front().height(); }
    [[nodiscard]] std::vector<int> widths() const;

    /// Every kind of `vectors` adds in the same order, and so gives the same bits.
    [[nodiscard]] float score(std::span<const Input> inputs, Activations& activations,
                              Vectors vectors = widestVectors()) const;

    /// The first has a row for each input, and its bias is an input that is always 1. Each other
    /// has a row for each unit of the one before, and then one for its bias.
    std::vector<Matrix> layers;
    /// One row, with a weight for each unit of the last layer.
    Matrix output;
    FirstUnits firstUnits;
};

}  // namespace vimanam
