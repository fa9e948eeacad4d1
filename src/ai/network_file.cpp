#include "ai/network_file.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "core/error.h"

namespace vimanam {
namespace {

constexpr std::string_view networkSignature = "vimanet\n";
constexpr std::uint32_t networkVersion = 2;
/// Version 1 has these layers, and does not list them.
constexpr std::array firstVersionWidths{128, 32};
constexpr std::size_t headerBytes = networkSignature.size() + 8;
constexpr float largestWeight = 32767;

constexpr std::size_t rowBytes(std::size_t units) {
    return 4 + (2 * units);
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

void putRow(std::string& bytes, std::span<const float> row) {
    float unit = 0;
    for (const float weight : row) {
        unit = std::max(unit, std::abs(weight) / largestWeight);
    }
    putNumber(bytes, std::bit_cast<std::uint32_t>(unit), 4);
    for (const float weight : row) {
        putNumber(bytes, static_cast<std::uint32_t>(unit > 0 ? std::lround(weight / unit) : 0), 2);
    }
}

void takeRow(std::string_view& bytes, std::span<float> row) {
    const auto unit = std::bit_cast<float>(takeNumber(bytes, 4));
    if (!std::isfinite(unit)) {
        throw InputError(translate("Commands", "The network has a weight that is not a number."));
    }
    for (float& weight : row) {
        weight = unit * static_cast<float>(static_cast<std::int16_t>(takeNumber(bytes, 2)));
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
    const bool firstVersionWillDo = std::ranges::equal(widths, firstVersionWidths);
    std::string bytes(networkSignature);
    putNumber(bytes, firstVersionWillDo ? 1 : networkVersion, 4);
    putNumber(bytes, network.inputCount(), 4);
    widths.resize(firstVersionWillDo ? 0 : Network::mostLayers);
    for (const int width : widths) {
        putNumber(bytes, width, 2);
    }
    for (const Matrix& layer : network.layers) {
        for (int row = 0; row < layer.height(); ++row) {
            putRow(bytes, layer[row]);
        }
    }
    putRow(bytes, network.output[0]);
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
    std::uint64_t length = rowBytes(widths.back());
    std::uint64_t rows = inputs;
    for (const int width : widths) {
        length += rows * rowBytes(width);
        rows = width + 1;
    }
    if (bytes.size() != length) {
        throw wrongLength();
    }
    Network network(static_cast<int>(inputs), widths);
    for (Matrix& layer : network.layers) {
        for (int row = 0; row < layer.height(); ++row) {
            takeRow(bytes, layer[row]);
        }
    }
    takeRow(bytes, network.output[0]);
    return network;
}

}  // namespace vimanam
