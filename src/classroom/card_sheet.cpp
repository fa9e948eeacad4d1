#include <algorithm>

#include "classroom/cards.h"
#include "classroom/cell_values.h"
#include "classroom/spreadsheet.h"
#include "core/error.h"
#include "core/text.h"

namespace vimanam {
namespace {

int secondsFrom(const Cell& cell, Use use) {
    const std::optional<long long> seconds = secondsIn(cell.text, use == Use::Minutes ? 60 : 1);
    if (!seconds || *seconds < Card::fewestSeconds || *seconds > Card::mostSeconds) {
        throw InputError(translate("Lab", "\"%1\" is not a time for a card. Use %2 to %3 seconds.")
                             .arg(cell.text)
                             .arg(Card::fewestSeconds)
                             .arg(Card::mostSeconds),
                         cell.row);
    }
    return static_cast<int>(*seconds);
}

CardKind kindFrom(const Cell& cell) {
    const std::optional<CardKind> kind = kindNamed(cell.text);
    if (!kind) {
        throw InputError(translate("Lab", "\"%1\" is not a kind of card. Use one of: %2.")
                             .arg(cell.text)
                             .arg("puzzle, task, question"),
                         cell.row);
    }
    return *kind;
}

/// Cells with one mark are the parts of a sentence that its commas split.
void appendPart(const Cell& cell, char separator, std::string& text) {
    if (!text.empty()) {
        text += separator == '\t' || !(cell.followsSpace || countIn(cell.text))
                    ? " "
                    : std::string(1, separator) + (cell.followsSpace ? " " : "");
    }
    text += typedText(cell.text);
}

/// Letters the options, and spells out an answer that is one of the letters.
void addOptions(const std::vector<std::string>& options, Card& card) {
    const bool isSpelledOut =
        std::find(options.begin(), options.end(), card.answer) != options.end();
    for (std::size_t at = 0; at < options.size(); ++at) {
        const std::string letter(1, static_cast<char>('A' + (at % 26)));
        if (!options[at].empty()) {
            card.text += "  " + letter + ") " + options[at];
            if (!isSpelledOut && lowered(card.answer) == lowered(letter)) {
                card.answer = letter + ") " + options[at];
            }
        }
    }
}

}  // namespace

std::optional<CardKind> kindNamed(std::string_view text) {
    const std::string name = joined(tokensOf(text), " ");
    if (isOneOf(name, {"puzzle", "riddle"})) {
        return CardKind::Puzzle;
    }
    if (isOneOf(name, {"task", "physical", "physical task", "action", "activity"})) {
        return CardKind::Task;
    }
    if (isOneOf(name, {"question", "timed", "timed question", "timed challenge", "quiz"})) {
        return CardKind::Question;
    }
    return std::nullopt;
}

Card cardFrom(const Spreadsheet& sheet, const Marks& marks, int record) {
    const Line line{marks.recordAxis, record};
    const int row = cellOf(sheet, line, 0).row;
    Card card;
    std::vector<std::string> options;
    for (int field = 0; field < std::ssize(marks.fields); ++field) {
        const Cell& cell = cellOf(sheet, line, field);
        const Use use = marks.fields[field].use;
        if (use == Use::Option) {
            options.push_back(typedText(cell.text));
        } else if ((use == Use::Question || use == Use::Answer) && !cell.text.empty()) {
            appendPart(cell, sheet.separator, use == Use::Question ? card.text : card.answer);
        } else if (use == Use::Kind && !isBlank(cell.text)) {
            card.kind = kindFrom(cell);
        } else if ((use == Use::Seconds || use == Use::Minutes) && !isBlank(cell.text)) {
            card.seconds = secondsFrom(cell, use);
        }
    }
    if (card.text.empty()) {
        throw InputError(translate("Lab", "This card has no question."), row);
    }
    addOptions(options, card);
    if (std::max(charactersIn(card.text), charactersIn(card.answer)) > Card::longestText) {
        throw InputError(
            translate("Lab", "This card is too long. A question or an answer can have %1 letters.")
                .arg(Card::longestText),
            row);
    }
    return card;
}

std::vector<Card> cardsFrom(const Spreadsheet& sheet, const Marks& marks) {
    std::vector<Card> cards;
    for (int record = 0; record < std::ssize(marks.records); ++record) {
        if (marks.records[record].use == Use::Record) {
            cards.push_back(cardFrom(sheet, marks, record));
        }
    }
    if (cards.empty()) {
        throw InputError(translate(
            "Lab",
            "No cards were found. Write a row for each card: its question, then its answer."));
    }
    return cards;
}

std::optional<std::vector<Card>> settledCards(const Spreadsheet& sheet, const Choices& choices) {
    const Marks marks = proposeCards(sheet, choices);
    try {
        return marks.firstDoubt() == nullptr ? std::optional(cardsFrom(sheet, marks))
                                             : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool looksLikeDeck(const Spreadsheet& sheet) {
    const auto isCard = [](const Row& row) {
        return std::count_if(row.begin(), row.end(),
                             [](const Cell& cell) { return countIn(cell.text).has_value(); }) < 5 &&
               std::any_of(
                   row.begin(), row.end(),
                   [](const Cell& cell) { return tokensOf(cell.text).size() > 2; });
    };
    return 2 * std::count_if(sheet.rows.begin(), sheet.rows.end(), isCard) >=
           std::ssize(sheet.rows);
}

std::string cardsCsv(const std::vector<Card>& cards) {
    std::string text = "\uFEFFKind,Text,Answer,Seconds\r\n";
    for (const Card& card : cards) {
        text.append(cardKindNames[static_cast<std::size_t>(card.kind)])
            .append("," + csvCell(card.text) + ',' + csvCell(card.answer) + ',' +
                    std::to_string(card.seconds) + "\r\n");
    }
    return text;
}

}  // namespace vimanam
