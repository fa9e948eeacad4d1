#include "ai/network.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace vimanam {
namespace {

/// As many sums as every processor has registers for.
constexpr int mostSums = 8;

/// Works out some vectors of units, from unit `from` on. Folds keep the sums in registers, where
/// loops over them would not.
template <typename L, int... Sum>
void addRows(const Matrix& layer, std::span<const Input> inputs, int from, float* units,
             std::integer_sequence<int, Sum...>) {
    std::array<L, sizeof...(Sum)> sums{(static_cast<void>(Sum), L())...};
    const float* const columns = layer.all().data() + from;
    const std::ptrdiff_t width = layer.width();
    for (const Input& input : inputs) {
        const float* const weights = columns + (input.index * width);
        (sums[Sum].add(input.value, weights + (Sum * L::count)), ...);
    }
    (sums[Sum].copyTo(units + from + (Sum * L::count)), ...);
}

template <typename L>
void fire(const Matrix& layer, std::span<const Input> inputs, Network::Firing& firing) {
    constexpr int fewestSums = std::min(mostSums, Matrix::chunk / L::count);
    const int width = layer.width();
    alignas(64) std::array<float, Network::mostUnits> units;
    int from = 0;
    for (; from + (mostSums * L::count) <= width; from += mostSums * L::count) {
        addRows<L>(layer, inputs, from, units.data(), std::make_integer_sequence<int, mostSums>());
    }
    for (; from < width; from += fewestSums * L::count) {
        addRows<L>(layer, inputs, from, units.data(),
                   std::make_integer_sequence<int, fewestSums>());
    }
    // Without a branch, since no processor could predict it. A float above zero is also an integer
    // above zero, and integers are quicker to compare.
    constexpr int unrolled = 8;
    Input* next = firing.units.data();
    for (int first = 0; first < width; first += unrolled) {
        for (int offset = 0; offset < unrolled; ++offset) {
            const int unit = first + offset;
            *next = {unit, units[unit]};
            next += std::bit_cast<std::int32_t>(units[unit]) > 0 ? 1 : 0;
        }
    }
    *next = {width, 1};
    firing.count = next - firing.units.data();
}

}  // namespace

bool Network::allows(std::span<const int> widths) {
    return !widths.empty() && widths.size() <= mostLayers &&
           std::ranges::all_of(widths, [](int width) {
               return width > 0 && width <= mostUnits && width % Matrix::chunk == 0;
           });
}

Network::Network(int inputs, std::span<const int> widths) : output(1, widths.back()) {
    assert(allows(widths));
    for (const int width : widths) {
        layers.emplace_back(layers.empty() ? inputs : layers.back().width() + 1, width);
    }
}

std::vector<int> Network::widths() const {
    std::vector<int> result(layers.size());
    std::ranges::transform(layers, result.begin(), &Matrix::width);
    return result;
}

float Network::score(std::span<const Input> inputs, Activations& activations,
                     Vectors vectors) const {
    return withVectors(vectors, [&]<typename L>() {
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            fire<L>(layers[layer], layer == 0 ? inputs : activations[layer - 1].withBias(),
                    activations[layer]);
        }
        float sum = 0;
        for (const Input& unit : activations[layers.size() - 1].alone()) {
            sum += unit.value * output[0][unit.index];
        }
        return sum;
    });
}

}  // namespace vimanam
