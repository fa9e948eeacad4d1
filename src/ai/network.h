#pragma once

#include <array>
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

    /// The units of a layer that gave more than zero, which are all that the next one reads. Last
    /// comes a 1 for the next one's bias.
    struct Firing {
        std::array<Input, mostUnits + 1> units;
        std::size_t count;

        [[nodiscard]] std::span<const Input> withBias() const { return {units.data(), count + 1}; }
        [[nodiscard]] std::span<const Input> alone() const { return {units.data(), count}; }
    };
    /// By layer. Training needs them.
    using Activations = std::array<Firing, mostLayers>;

    /// Whether layers of these many units are within the limits, and multiples of Matrix::chunk.
    [[nodiscard]] static bool allows(std::span<const int> widths);

    /// With every weight zero.
    Network(int inputs, std::span<const int> widths);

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
};

}  // namespace vimanam
