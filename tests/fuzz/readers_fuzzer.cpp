// Whatever the bytes, a reader either throws InputError or returns something that can be played
// on, written, and read back the same.

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "app/learn/results.h"
#include "classroom/card_edits.h"
#include "classroom/cards.h"
#include "classroom/class_file.h"
#include "classroom/deck_memory.h"
#include "classroom/tally_sheet.h"
#include "core/notation.h"
#include "core/record.h"
#include "core/text_file.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::cerr << "broken: " << promise << '\n';
        std::abort();
    }
}

template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        require(std::string_view(error.what()).find('\n') == std::string_view::npos,
                "an error is one line");
        return std::nullopt;
    }
}

void checkPosition(const Rules& rules, const Position& position) {
    require(parsePosition(rules, positionText(rules, position)) == position,
            "a position reads back the same");
    require(std::ssize(rules.standings(position).seats) == position.seats(), "every seat scores");
    if (position.isOver()) {
        return;
    }
    for (const Outcome& outcome : rules.dice().outcomes()) {
        for (const Move move : rules.moves(position, outcome.thrown)) {
            require(!rules.flaw(rules.after(position, outcome.thrown, move)),
                    "a legal move keeps a position legal");
        }
    }
}

void checkRecord(const Match& match) {
    const std::string text = recordText(match);
    const Match again = parseRecord(catalogue(), decodeText(text));
    require(again.setup() == match.setup() && again.state() == match.state() &&
                again.length() == match.length(),
            "a record reads back the same");
    checkPosition(match.rules(), match.state().position);
}

std::vector<std::shared_ptr<const Rules>> everyPreset() {
    std::vector<std::shared_ptr<const Rules>> all;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            all.push_back(RuleSet(catalogue(), preset.name).build());
        }
    }
    return all;
}

void checkTallies(const Spreadsheet& sheet, const Choices& choices) {
    const Marks marks = proposeTallies(sheet, choices);
    if (const auto read = unlessRefused([&] { return talliesFrom(sheet, marks); })) {
        const ShellClass lesson{.shells = read->shells, .groups = read->groups};
        const Spreadsheet exported = parseSpreadsheet(talliesCsv(lesson));
        const Marks again = proposeTallies(exported);
        const std::vector<Group> groups = talliesFrom(exported, again).groups;
        require(
            again.firstDoubt() == nullptr &&
                ShellClass{.shells = read->shells, .groups = groups}.pooled() == lesson.pooled(),
            "exported tallies read back the same");
    }
}

void checkDeck(const Spreadsheet& sheet, const Choices& choices) {
    const Marks marks = proposeCards(sheet, choices);
    const auto cards = unlessRefused([&] { return cardsFrom(sheet, marks); });
    if (cards && marks.firstDoubt() == nullptr) {
        require(
            settledCards(sheet, recalledChoices(sheet, deckMemory(sheet, marks)).value()) == cards,
            "a remembered deck reads back the same");
    }
}

void feedClassroomReaders(const std::string& text) {
    if (const auto sheet = unlessRefused([&] { return parseSpreadsheet(text); })) {
        for (const Choices& choices : {Choices{}, Choices{.recordAxis = Axis::Columns}}) {
            checkTallies(*sheet, choices);
            checkDeck(*sheet, choices);
        }
    }
    if (const auto edits = unlessRefused([&] { return parseCardEdits(text); })) {
        require(parseCardEdits(cardEditsText(*edits)) == *edits,
                "written cards read back the same");
    }
    if (const auto lesson = unlessRefused([&] { return parseClass(text); })) {
        require(parseClass(classText(*lesson)) == *lesson, "a class reads back the same");
    }
}

void feedReaders(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    feedClassroomReaders(text);
    if (const auto results = unlessRefused([&] { return parseResults(text); })) {
        require(parseResults(resultsText(*results)) == *results, "results read back the same");
    }
    if (const auto match = unlessRefused([&] { return parseRecord(catalogue(), text); })) {
        checkRecord(*match);
    }
    // A pipe is not decoded, so the position reader gets the bytes as they are.
    if (bytes.find('\n') == std::string_view::npos) {
        static const auto presets = everyPreset();
        for (const auto& rules : presets) {
            if (const auto read = unlessRefused([&] { return parseSituation(*rules, bytes); })) {
                checkPosition(*rules, read->position);
            }
        }
    }
}

}  // namespace
}  // namespace vimanam

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    vimanam::feedReaders({reinterpret_cast<const char*>(data), size});
    return 0;
}
