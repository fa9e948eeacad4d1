#pragma once

#include <utility>
#include <vector>

#include "train/examples.h"
#include "train/soap.h"

namespace vimanam::train {

/// Small random weights to start from.
[[nodiscard]] Network randomNetwork(int inputs, std::span<const int> widths, Random& random);

/// A network that scores as `small` does, with room to learn more: further inputs, units or layers.
/// Throws InputError if it would have less room anywhere.
[[nodiscard]] Network grown(const Network& small, int inputs, std::span<const int> widths,
                            Random& random);

/// Fits a network to targets by the cross-entropy. The network must outlive it.
class Optimiser {
public:
    /// The sample shows which inputs are the common ones.
    Optimiser(Network& network, const Examples& sample);

    /// Changes the weights once, and returns the mean square of the error in the mover's chance.
    double step(const Examples& batch, float rate);

private:
    template <typename L>
    void addGradient(std::span<const Input> inputs, const Network::Activations& activations,
                     float error);

    Network& network_;
    Network gradient_;
    /// The layers after the first, transposed and without their biases.
    std::vector<Matrix> backwards_;
    /// Each with the layer whose rows it changes: the common inputs, and all of each later layer.
    std::vector<std::pair<std::size_t, Soap>> parts_;
    /// These are too many for SOAP, and gain little from it.
    std::vector<int> rareInputs_;
    Adam rare_;
    Adam output_;
};

}  // namespace vimanam::train
