#include "train/optimiser.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "ai/network_evaluator.h"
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
    Network network(inputs, widths);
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
    using Errors = std::array<float, Network::mostUnits>;
    alignas(64) std::array<Errors, Network::mostLayers> errors;
    std::size_t layer = network_.layers.size() - 1;
    const auto errorsOf = [&](std::size_t which) {
        return std::span(errors[which]).first(network_.layers[which].width());
    };
    std::ranges::fill(errorsOf(layer), 0.0F);
    for (const Input& unit : activations[layer].alone()) {
        gradient_.output[0][unit.index] += error * unit.value;
        errors[layer][unit.index] = error * network_.output[0][unit.index];
    }
    for (; layer > 0; --layer) {
        std::ranges::fill(errorsOf(layer - 1), 0.0F);
        for (const Input& unit : activations[layer - 1].alone()) {
            errors[layer - 1][unit.index] =
                dot<L>(network_.layers[layer][unit.index], errorsOf(layer));
        }
        for (const Input& unit : activations[layer - 1].withBias()) {
            addScaled<L>(gradient_.layers[layer][unit.index], errorsOf(layer), unit.value);
        }
    }
    for (const Input& input : inputs) {
        addScaled<L>(gradient_.layers[0][input.index], errorsOf(0), input.value);
    }
}

double Optimiser::step(const Examples& batch, float rate) {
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
