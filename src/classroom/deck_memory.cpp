#include "classroom/deck_memory.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "classroom/cards.h"
#include "core/text.h"

namespace vimanam {
namespace {

constexpr std::string_view deckMemoryVersion = "1";
constexpr std::array<std::pair<char, Use>, 9> useLetters{{{'x', Use::LeftOut},
                                                          {'h', Use::Headings},
                                                          {'c', Use::Record},
                                                          {'k', Use::Kind},
                                                          {'q', Use::Question},
                                                          {'o', Use::Option},
                                                          {'a', Use::Answer},
                                                          {'s', Use::Seconds},
                                                          {'m', Use::Minutes}}};

char letterOfUse(Use use) {
    for (const auto& [letter, each] : useLetters) {
        if (each == use) {
            return letter;
        }
    }
    return useLetters.front().first;
}

std::optional<Use> useOfLetter(char wanted) {
    for (const auto& [letter, use] : useLetters) {
        if (letter == wanted) {
            return use;
        }
    }
    return std::nullopt;
}

/// FNV-1a, which unlike std::hash is the same on every platform.
std::string digestOf(const Spreadsheet& sheet, Line line) {
    std::uint64_t digest = 0xCBF29CE484222325;
    for (int place = 0; place < lineCount(sheet, across(line.axis)); ++place) {
        for (const unsigned char byte : cellOf(sheet, line, place).text + '\n') {
            digest = (digest ^ byte) * 0x100000001B3;
        }
    }
    return std::to_string(digest);
}

}  // namespace

std::string deckMemory(const Spreadsheet& sheet, const Marks& agreed) {
    std::string memory =
        std::string(deckMemoryVersion) + (agreed.recordAxis == Axis::Rows ? " rows " : " columns ");
    for (const Mark& field : agreed.fields) {
        memory += letterOfUse(field.use);
    }
    // Cards that are beyond doubt need no remembering. The first could be taken for headings.
    const Marks proposed = proposeCards(sheet, recalledChoices(sheet, memory).value());
    bool hasCard = false;
    for (int record = 0; record < std::ssize(agreed.records); ++record) {
        if (const Use use = agreed.records[record].use; use != Use::Record ||
                                                        !std::exchange(hasCard, true) ||
                                                        proposed.records[record].use != use) {
            memory +=
                std::string{' ', letterOfUse(use)} + digestOf(sheet, {agreed.recordAxis, record});
        }
    }
    return memory;
}

std::optional<Choices> recalledChoices(const Spreadsheet& sheet, std::string_view memory) {
    const std::vector<std::string_view> parts = words(memory);
    if (parts.empty()) {
        return Choices{};
    }
    if (parts.size() < 3 || parts[0] != deckMemoryVersion) {
        return std::nullopt;
    }
    const Axis axis = parts[1] == "rows" ? Axis::Rows : Axis::Columns;
    Choices choices{.recordAxis = axis, .isLayoutAgreed = true};
    if (std::ssize(parts[2]) != lineCount(sheet, across(axis))) {
        return std::nullopt;
    }
    for (int field = 0; field < std::ssize(parts[2]); ++field) {
        const std::optional<Use> use = useOfLetter(parts[2][field]);
        if (!use) {
            return std::nullopt;
        }
        choices.marks[{across(axis), field}] = {*use};
    }
    std::multimap<std::string, int, std::less<>> records;
    for (int record = 0; record < lineCount(sheet, axis); ++record) {
        records.emplace(digestOf(sheet, {axis, record}), record);
    }
    for (const std::string_view part : std::span(parts).subspan(3)) {
        const std::optional<Use> use = useOfLetter(part.front());
        const auto found = records.lower_bound(part.substr(1));
        const bool isThere = found != records.end() && found->first == part.substr(1);
        if (!use || (use == Use::Headings && !isThere)) {
            return std::nullopt;
        }
        if (isThere) {
            choices.marks[{axis, found->second}] = {*use};
            records.erase(found);
        }
    }
    return choices;
}

}  // namespace vimanam
