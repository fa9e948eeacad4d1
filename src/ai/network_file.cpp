#include "ai/network_file.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "core/error.h"

namespace vimanam {
namespace {

constexpr std::string_view networkSignature = "vimanet\n";
constexpr std::uint32_t networkVersion = 3;
/// Version 1 has these layers, and does not list them.
constexpr std::array firstVersionWidths{128, 32};
constexpr std::size_t headerBytes = networkSignature.size() + 8;
constexpr unsigned usualWeightBytes = 2;

/// From version 3, the first layer has squared units and smaller weights.
unsigned weightBytes(Network::FirstUnits units, bool isFirstLayer) {
    return isFirstLayer && units == Network::FirstUnits::Squared ? 1 : usualWeightBytes;
}

constexpr std::size_t rowBytes(std::size_t units, unsigned size) {
    return 4 + (size * units);
}

constexpr std::int32_t signBitOf(unsigned size) {
    return static_cast<std::int32_t>(1U << ((8 * size) - 1));
}

void putNumber(std::string& bytes, std::uint32_t number, unsigned size) {
    for (unsigned byte = 0; byte < size; ++byte) {
        bytes.push_back(static_cast<char>(number >> (8 * byte)));
    }
}

std::uint32_t takeNumber(std::string_view& bytes, unsigned size) {
    std::uint32_t number = 0;
    for (unsigned byte = 0; byte < size; ++byte) {
        number |= std::uint32_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    }
    bytes.remove_prefix(size);
    return number;
}

void putRow(std::string& bytes, std::span<const float> row, unsigned size) {
    const auto largestWeight = static_cast<float>(signBitOf(size) - 1);
    float unit = 0;
    for (const float weight : row) {
        unit = std::max(unit, std::abs(weight) / largestWeight);
    }
    putNumber(bytes, std::bit_cast<std::uint32_t>(unit), 4);
    for (const float weight : row) {
        putNumber(bytes, static_cast<std::uint32_t>(unit > 0 ? std::lround(weight / unit) : 0),
                  size);
    }
}

void takeRow(std::string_view& bytes, std::span<float> row, unsigned size) {
    const auto unit = std::bit_cast<float>(takeNumber(bytes, 4));
    if (!std::isfinite(unit)) {
        throw InputError(translate("Commands", "The network has a weight that is not a number."));
    }
    for (float& weight : row) {
        const auto bits = static_cast<std::int32_t>(takeNumber(bytes, size));
        weight =
            unit * static_cast<float>(bits < signBitOf(size) ? bits : bits - (2 * signBitOf(size)));
    }
}

InputError notANetwork() {
    return InputError(translate("Commands", "This is not a network."));
}

InputError wrongLength() {
    return InputError(translate("Commands", "The network is not as long as it says."));
}

std::vector<int> takeWidths(std::string_view& bytes) {
    constexpr std::size_t widthsBytes = std::size_t{2} * Network::mostLayers;
    if (bytes.size() < widthsBytes) {
        throw wrongLength();
    }
    std::vector<int> widths(Network::mostLayers);
    std::ranges::generate(widths, [&bytes] { return static_cast<int>(takeNumber(bytes, 2)); });
    while (!widths.empty() && widths.back() == 0) {
        widths.pop_back();
    }
    if (!Network::allows(widths)) {
        throw notANetwork();
    }
    return widths;
}

}  // namespace

std::string networkBytes(const Network& network) {
    std::vector<int> widths = network.widths();
    const std::uint32_t plainVersion = std::ranges::equal(widths, firstVersionWidths) ? 1 : 2;
    const std::uint32_t version =
        network.firstUnits == Network::FirstUnits::Plain ? plainVersion : networkVersion;
    std::string bytes(networkSignature);
    putNumber(bytes, version, 4);
    putNumber(bytes, network.inputCount(), 4);
    widths.resize(version == 1 ? 0 : Network::mostLayers);
    for (const int width : widths) {
        putNumber(bytes, width, 2);
    }
    for (const Matrix& layer : network.layers) {
        for (int row = 0; row < layer.height(); ++row) {
            putRow(bytes, layer[row],
                   weightBytes(network.firstUnits, &layer == network.layers.data()));
        }
    }
    putRow(bytes, network.output[0], usualWeightBytes);
    return bytes;
}

Network parseNetwork(std::string_view bytes) {
    if (bytes.size() < headerBytes || !bytes.starts_with(networkSignature)) {
        throw notANetwork();
    }
    bytes.remove_prefix(networkSignature.size());
    const std::uint32_t version = takeNumber(bytes, 4);
    if (version < 1 || version > networkVersion) {
        throw InputError(translate("Commands", "The network is of version %1, not %2.")
                             .arg(version)
                             .arg(networkVersion));
    }
    const std::uint64_t inputs = takeNumber(bytes, 4);
    const std::vector<int> widths =
        version == 1 ? std::vector(firstVersionWidths.begin(), firstVersionWidths.end())
                     : takeWidths(bytes);
    const auto units = version < 3 ? Network::FirstUnits::Plain : Network::FirstUnits::Squared;
    std::uint64_t length = rowBytes(widths.back(), usualWeightBytes);
    for (std::size_t layer = 0; layer < widths.size(); ++layer) {
        const std::uint64_t rows = layer == 0 ? inputs : widths[layer - 1] + 1;
        length += rows * rowBytes(widths[layer], weightBytes(units, layer == 0));
    }
    if (bytes.size() != length) {
        throw wrongLength();
    }
    Network network(static_cast<int>(inputs), widths, units);
    for (Matrix& layer : network.layers) {
        for (int row = 0; row < layer.height(); ++row) {
            takeRow(bytes, layer[row], weightBytes(units, &layer == network.layers.data()));
        }
    }
    takeRow(bytes, network.output[0], usualWeightBytes);
    return network;
}

}  // namespace vimanam
