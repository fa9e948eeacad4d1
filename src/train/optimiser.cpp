#include "train/optimiser.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "ai/network_evaluator.h"
#include "ai/rows.h"
#include "train/algebra.h"

namespace vimanam::train {
namespace {

/// These go together so often that it pays to find their axes too.
constexpr std::size_t commonInputs = 128;

void randomise(Matrix& matrix, double spread, Random& random) {
    for (float& weight : matrix.all()) {
        weight = static_cast<float>(spread * ((2 * random.fraction()) - 1));
    }
}

std::vector<int> rowsOf(const Matrix& matrix) {
    std::vector<int> rows(matrix.height());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

}  // namespace

Network randomNetwork(int inputs, std::span<const int> widths, Random& random) {
    Network network(inputs, widths, Network::FirstUnits::Squared);
    for (Matrix& layer : network.layers) {
        randomise(layer, &layer == network.layers.data() ? 0.05 : 2 / std::sqrt(layer.height()),
                  random);
    }
    randomise(network.output, 0.18, random);
    return network;
}

Network grown(const Network& small, int inputs, std::span<const int> widths, Random& random) {
    std::vector<int> kept = small.widths();
    kept.resize(std::max(kept.size(), widths.size()), kept.back());
    if (inputs < small.inputCount() || !std::ranges::equal(kept, widths, std::less_equal())) {
        throw InputError(translate("Commands", "The network to start from is too large."));
    }
    // The old units hear only from old ones, and an added layer hands them on unchanged.
    Network network = randomNetwork(inputs, widths, random);
    network.firstUnits = small.firstUnits;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        Matrix& layer = network.layers[index];
        const int below = index == 0 ? small.inputCount() : kept[index - 1];
        const bool added = index >= small.layers.size();
        for (int row = 0; row < layer.height(); ++row) {
            std::ranges::fill(layer[row].first(kept[index]), 0.0F);
            const bool isBias = index > 0 && row + 1 == layer.height();
            if (added && row < below) {
                layer[row][row] = 1;
            } else if (!added && (row < below || isBias)) {
                std::ranges::copy(small.layers[index][std::min(row, below)], layer[row].begin());
            }
        }
    }
    std::ranges::fill(network.output[0], 0.0F);
    std::ranges::copy(small.output[0], network.output[0].begin());
    return network;
}

Optimiser::Optimiser(Network& network, const Examples& sample)
    : network_(network),
      gradient_(network.inputCount(), network.widths()),
      rare_(network.inputCount(), network.layers.front().width()),
      output_(1, network.output.width()) {
    std::vector<int> uses(network.inputCount());
    for (const Input& input : sample.allInputs()) {
        ++uses[input.index];
    }
    const Matrix& first = network.layers.front();
    std::vector<int> rows = rowsOf(first);
    std::ranges::stable_sort(rows, [&uses](int one, int other) { return uses[one] > uses[other]; });
    const auto rare =
        rows.begin() + static_cast<std::ptrdiff_t>(std::min(commonInputs, rows.size() / 2));
    std::sort(rare, rows.end());
    parts_.emplace_back(0, Soap({rows.begin(), rare}, first.width()));
    rareInputs_.assign(rare, rows.end());
    for (std::size_t layer = 1; layer < network.layers.size(); ++layer) {
        parts_.emplace_back(layer,
                            Soap(rowsOf(network.layers[layer]), network.layers[layer].width()));
    }
}

template <typename L>
void Optimiser::addGradient(std::span<const Input> inputs, const Network::Activations& activations,
                            float error) {
    std::size_t layer = network_.layers.size() - 1;
    // By each unit's value, and then by its sum.
    alignas(64) Network::Units slopes;
    alignas(64) Network::Units errors;
    std::ranges::transform(network_.output[0], slopes.begin(),
                           [error](float weight) { return error * weight; });
    for (const Input unit : activations[layer].alone()) {
        gradient_.output[0][unit.index] += error * unit.value;
    }
    for (;; --layer) {
        const Network::Firing& firing = activations[layer];
        const int width = network_.layers[layer].width();
        const bool squared = layer == 0 && network_.firstUnits == Network::FirstUnits::Squared;
        for (int unit = 0; unit < width; ++unit) {
            const float value = firing.values[unit];
            const float steepness = squared ? 2 * std::sqrt(std::abs(value)) : 1;
            const float passed = steepness * slopes[unit];
            errors[unit] = value > 0 ? passed : 0;
        }
        if (layer == 0) {
            addToRows<L>(gradient_.layers[0], inputs, errors.data());
            return;
        }
        addToRows<L>(gradient_.layers[layer], activations[layer - 1].withBias(), errors.data());
        sumRows<L>(backwards_[layer - 1], firing.pick(errors, firing.count), slopes.data());
    }
}

double Optimiser::step(const Examples& batch, float rate) {
    backwards_.clear();
    for (const Matrix& layer : std::span(network_.layers).subspan(1)) {
        backwards_.push_back(transposed(layer));
    }
    double squares = 0;
    std::array<Network::Activations, maxSeats> activations;
    for (const Examples::Encoded& example : batch.all()) {
        std::array<float, maxSeats> scores{};
        for (int view = 0; view < example.views; ++view) {
            scores[view] = network_.score(batch.inputsOf(example, view), activations[view]);
        }
        const Chances chances = softmax(scores, example.seats);
        withVectors(widestVectors(), [&]<typename L>() {
            for (int view = 0; view < example.views; ++view) {
                addGradient<L>(batch.inputsOf(example, view), activations[view],
                               chances[view] - example.target[view]);
            }
        });
        const double error = chances[0] - example.target[0];
        squares += error * error;
    }
    for (auto& [layer, part] : parts_) {
        part.step(network_.layers[layer], gradient_.layers[layer], rate);
    }
    std::vector<std::uint8_t> used(network_.inputCount());
    for (const Input& input : batch.allInputs()) {
        used[input.index] = 1;
    }
    for (const int input : rareInputs_) {
        if (used[input] != 0) {
            rare_.step(network_.layers.front(), gradient_.layers.front(), input, rate);
        }
    }
    output_.step(network_.output, gradient_.output, 0, rate);
    return squares / batch.size();
}

}  // namespace vimanam::train
