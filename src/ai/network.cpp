#include "ai/network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "ai/rows.h"

namespace vimanam {
namespace {

constexpr int unitsInAByte = 8;

/// Which bits of a byte are set.
struct SetBits {
    std::array<std::uint16_t, unitsInAByte> places{};
    std::size_t count = 0;
};

constexpr std::array<SetBits, 256> setBitsOfByte = [] {
    std::array<SetBits, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
            table[byte].places[table[byte].count++] =
                static_cast<std::uint16_t>(std::countr_zero(rest));
        }
    }
    return table;
}();

/// Eight units at a time and without a branch, since no processor could predict one.
void listFiringUnits(Network::Firing& firing, int width) {
    alignas(64) std::array<std::uint8_t, Network::mostUnits> fires;
    for (int first = 0; first < width; first += Matrix::chunk) {
        for (int unit = 0; unit < Matrix::chunk; ++unit) {
            fires[first + unit] = firing.values[first + unit] > 0 ? 1 : 0;
        }
    }
    std::size_t count = 0;
    for (int first = 0; first < width; first += unitsInAByte) {
        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t gathersBitsInTopByte = 0x0102040810204080;
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &fires[first], sizeof(bytes));
        const SetBits& bits = setBitsOfByte[(bytes * gathersBitsInTopByte) >> 56U];
        // Adds `first` to four places at once.
        auto places = std::bit_cast<std::array<std::uint64_t, 2>>(bits.places);
        for (std::uint64_t& four : places) {
            four += static_cast<std::uint64_t>(first) * 0x0001000100010001U;
        }
        std::memcpy(&firing.units[count], places.data(), sizeof(places));
        count += bits.count;
    }
    firing.units[count] = static_cast<std::uint16_t>(width);
    firing.values[width] = 1;
    firing.count = count;
}

/// The square of what is above zero. The rest stay below, and so do not fire.
void square(Network::Firing& firing, int width) {
    for (int first = 0; first < width; first += Matrix::chunk) {
        for (float& value : std::span(firing.values).subspan(first).first<Matrix::chunk>()) {
            value *= std::abs(value);
        }
    }
}

}  // namespace

bool Network::allows(std::span<const int> widths) {
    return !widths.empty() && widths.size() <= mostLayers &&
           std::ranges::all_of(widths, [](int width) {
               return width > 0 && width <= mostUnits && width % Matrix::chunk == 0;
           });
}

Network::Network(int inputs, std::span<const int> widths, FirstUnits first)
    : output(1, widths.back()), firstUnits(first) {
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
        sumRows<L>(layers[0], inputs, activations[0].values.data());
        if (firstUnits == FirstUnits::Squared) {
            square(activations[0], layers[0].width());
        }
        listFiringUnits(activations[0], layers[0].width());
        for (std::size_t layer = 1; layer < layers.size(); ++layer) {
            sumRows<L>(layers[layer], activations[layer - 1].withBias(),
                       activations[layer].values.data());
            listFiringUnits(activations[layer], layers[layer].width());
        }
        float sum = 0;
        for (const Input unit : activations[layers.size() - 1].alone()) {
            sum += unit.value * output[0][unit.index];
        }
        return sum;
    });
}

}  // namespace vimanam
