#include "train/table_reader.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "train/table_format.h"

namespace vimanam::train {
namespace {

bool isTable(std::istream& table, const std::string& heading, std::int64_t bytes) {
    std::string found(heading.size(), '\0');
    table.seekg(0).read(found.data(), std::ssize(found));
    return found == heading && table.seekg(0, std::ios::end).tellg() == bytes;
}

/// Little-endian, of up to four bytes.
std::uint32_t numberAt(std::istream& table, std::int64_t offset, int size) {
    std::array<char, 4> bytes{};
    if (!table.seekg(offset).read(bytes.data(), size)) {
        throw InputError(translate("Commands", "The table can no longer be read."));
    }
    return std::accumulate(bytes.rbegin(), bytes.rend(), std::uint32_t{0},
                           [](std::uint32_t high, char byte) {
                               return (high << 8U) | static_cast<unsigned char>(byte);
                           });
}

class TileReader final : public TableReader {
public:
    TileReader(TableFormat format, std::unique_ptr<std::istream> table)
        : format_(std::move(format)), table_(std::move(table)) {}

    float chance(int own, int other) override {
        const std::uint32_t entry =
            numberAt(*table_, format_.offsetOf(own, other), format_.entryBytes());
        return static_cast<float>(entry) / format_.certainty();
    }

private:
    TableFormat format_;
    std::unique_ptr<std::istream> table_;
};

/// Version 1 is a triangle. For each side against itself and those before it, it has two floats:
/// its chance on its own throw, and on the other's.
class TriangleReader final : public TableReader {
public:
    static constexpr int floatBytes = 4;

    static std::int64_t offsetOf(std::int64_t row, int column) {
        return ((row * (row + 1) / 2) + column) * 2 * floatBytes;
    }

    TriangleReader(const SideTable& sides, std::int64_t start, std::unique_ptr<std::istream> table)
        : start_(start), rows_(sides.size()), table_(std::move(table)) {
        // Shut gates come first, and then the sides whose leading coins are furthest on.
        std::vector<int> order(sides.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [&sides](int first, int second) {
            const Side& one = sides[first];
            const Side& other = sides[second];
            return one.gateOpen != other.gateOpen
                       ? other.gateOpen
                       : std::lexicographical_compare(other.coins.rbegin(), other.coins.rend(),
                                                      one.coins.rbegin(), one.coins.rend());
        });
        for (int row = 0; row < sides.size(); ++row) {
            rows_[order[row]] = row;
        }
    }

    float chance(int own, int other) override {
        const int row = rows_[own];
        const int column = rows_[other];
        return row >= column ? floatAt(offsetOf(row, column))
                             : 1 - floatAt(offsetOf(column, row) + floatBytes);
    }

private:
    float floatAt(std::int64_t offset) {
        return std::bit_cast<float>(numberAt(*table_, start_ + offset, floatBytes));
    }

    std::int64_t start_;
    /// By side.
    std::vector<int> rows_;
    std::unique_ptr<std::istream> table_;
};

}  // namespace

std::unique_ptr<TableReader> readerFor(const Rules& rules, const SideTable& sides,
                                       std::unique_ptr<std::istream> table) {
    if (TableFormat format(rules, sides); isTable(*table, format.heading(), format.bytes())) {
        return std::make_unique<TileReader>(std::move(format), std::move(table));
    }
    const std::string heading = "vimanam table 1 " + rules.ruleSet().spelledOut() + '\n';
    if (isTable(*table, heading, std::ssize(heading) + TriangleReader::offsetOf(sides.size(), 0))) {
        return std::make_unique<TriangleReader>(sides, std::ssize(heading), std::move(table));
    }
    throw InputError(translate("Commands", "The file is not a whole table for these rules."));
}

}  // namespace vimanam::train
