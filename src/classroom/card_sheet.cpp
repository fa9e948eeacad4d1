#include <algorithm>
#include <array>

#include "classroom/cards.h"
#include "classroom/detail/cell_meaning.h"
#include "core/error.h"
#include "core/text.h"

namespace vimanam {
namespace {

using detail::isOneOf;

enum class Field : std::uint8_t { Unused, Ignored, Kind, Text, Answer, Seconds, Minutes };

/// What each column holds.
using Fields = std::vector<Field>;

Field fieldNamed(std::string_view heading) {
    std::vector<std::string> tokens = detail::tokensOf(heading);
    const auto says = [&tokens](std::initializer_list<std::string_view> list) {
        return std::any_of(tokens.begin(), tokens.end(),
                           [list](const std::string& word) { return isOneOf(word, list); });
    };
    if (tokens.empty()) {
        return Field::Unused;
    }
    if (tokens.size() > 4 || heading.ends_with('?') || heading.ends_with('.') ||
        std::any_of(tokens.begin(), tokens.end(),
                    [](const std::string& word) { return wholeNumber(word).has_value(); })) {
        return Field::Ignored;
    }
    if (says({"kind", "type", "category"})) {
        return Field::Kind;
    }
    if (says({"answer", "answers", "solution"})) {
        return Field::Answer;
    }
    if (says({"minutes", "mins", "min"})) {
        return Field::Minutes;
    }
    if (says({"seconds", "secs", "sec", "time", "timer", "duration"})) {
        return Field::Seconds;
    }
    const bool isText = says({"text", "question", "questions", "challenge", "challenges", "card",
                              "task", "puzzle", "prompt"});
    return isText && !says({"no", "number", "id"}) ? Field::Text : Field::Ignored;
}

std::optional<CardKind> kindNamed(std::string_view text) {
    const std::string name = joined(detail::tokensOf(text), " ");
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

/// A header names the text and something else. In a sheet of one column, the text will do.
std::optional<Fields> fieldsInHeader(const Row& row) {
    Fields fields;
    int named = 0;
    for (const Cell& cell : row) {
        if (detail::countIn(cell.text)) {
            return std::nullopt;
        }
        fields.push_back(fieldNamed(cell.text));
        named += fields.back() > Field::Ignored ? 1 : 0;
    }
    // "Card, Question, Answer" numbers its cards.
    const auto text = std::find(fields.rbegin(), fields.rend(), Field::Text);
    if (text == fields.rend() || named < std::min(2, static_cast<int>(row.size()))) {
        return std::nullopt;
    }
    std::replace(std::next(text), fields.rend(), Field::Text, Field::Ignored);
    const auto others = std::count_if(fields.begin(), fields.end(),
                                      [](Field field) { return field > Field::Ignored; });
    return others > 1 || row.size() == 1 ? std::optional(fields) : std::nullopt;
}

bool isHeaderWithoutText(const Row& row) {
    return std::count_if(row.begin(), row.end(),
                         [](const Cell& cell) { return fieldNamed(cell.text) > Field::Ignored; }) >
               1 &&
           std::all_of(row.begin(), row.end(),
                       [](const Cell& cell) { return detail::tokensOf(cell.text).size() < 3; });
}

/// Without a header: the kind, if the first card has one, then the text, answer and seconds.
Fields fieldsLike(const Row& first) {
    static constexpr std::array order{Field::Kind, Field::Text, Field::Answer, Field::Seconds};
    Fields fields(first.size());
    std::size_t column = 0;
    while (column + 1 < first.size() &&
           (first[column].text.empty() || detail::countIn(first[column].text))) {
        fields[column++] = Field::Ignored;
    }
    for (std::size_t next = kindNamed(first[column].text) ? 0 : 1;
         next < order.size() && column < fields.size(); ++next) {
        fields[column++] = order[next];
    }
    return fields;
}

/// From 45, 45 s, 2 min, 1:30 or 0:01:30. A bare number counts `unit` seconds.
std::optional<long long> secondsIn(std::string_view text, long long unit) {
    if (const std::optional<int> count = detail::countIn(text)) {
        return *count * unit;
    }
    if (const std::vector<std::string_view> parts = split(text, ':');
        parts.size() == 2 || parts.size() == 3) {
        long long seconds = 0;
        for (const std::string_view part : parts) {
            const std::optional<int> count = detail::countIn(part);
            if (!count) {
                return std::nullopt;
            }
            seconds = (60 * seconds) + *count;
        }
        return seconds;
    }
    const std::vector<std::string> tokens = detail::tokensOf(text);
    const std::optional<int> count =
        tokens.size() == 2 && text.starts_with(tokens[0]) ? wholeNumber(tokens[0]) : std::nullopt;
    if (count && isOneOf(tokens[1], {"s", "sec", "secs", "second", "seconds"})) {
        return *count;
    }
    if (count && isOneOf(tokens[1], {"m", "min", "mins", "minute", "minutes"})) {
        return 60LL * *count;
    }
    return std::nullopt;
}

int secondsFrom(const Cell& cell, Field field) {
    const std::optional<long long> seconds = secondsIn(cell.text, field == Field::Minutes ? 60 : 1);
    if (!seconds || *seconds < Card::fewestSeconds || *seconds > Card::mostSeconds) {
        throw InputError(translate("Lab", "\"%1\" is not a time for a card. Use %2 to %3 seconds.")
                             .arg(cell.text)
                             .arg(Card::fewestSeconds)
                             .arg(Card::mostSeconds),
                         cell.row);
    }
    return static_cast<int>(*seconds);
}

void fillField(Field field, const Cell& cell, Card& card) {
    switch (field) {
    case Field::Kind:
        if (const std::optional<CardKind> kind = kindNamed(cell.text)) {
            card.kind = *kind;
            return;
        }
        throw InputError(translate("Lab", "\"%1\" is not a kind of card. Use one of: %2.")
                             .arg(cell.text)
                             .arg("puzzle, task, question"),
                         cell.row);
    case Field::Text:
        card.text = typedText(cell.text);
        return;
    case Field::Answer:
        card.answer = typedText(cell.text);
        return;
    case Field::Seconds:
    case Field::Minutes:
        card.seconds = detail::isBlank(cell.text) ? card.seconds : secondsFrom(cell, field);
        return;
    case Field::Unused:
        throw InputError(translate("Lab",
                                   "\"%1\" is in a column with no heading. If a card's text has a "
                                   "comma, put the text in quotation marks.")
                             .arg(cell.text),
                         cell.row);
    case Field::Ignored:
        return;
    }
}

Card cardFrom(const Row& row, const Fields& fields) {
    Card card;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].text.empty()) {
            fillField(fields[column], row[column], card);
        }
    }
    if (card.text.empty()) {
        throw InputError(translate("Lab", "This card has no text."), row.front().row);
    }
    return card;
}

/// A total, a repeated header, or a lone cell that is not a card's text.
bool isNoCard(const Row& row, const Fields& fields) {
    const auto first =
        std::find_if(row.begin(), row.end(), [](const Cell& cell) { return !cell.text.empty(); });
    const Field field = fields[first - row.begin()];
    return detail::isTotalLabel(first->text) || fieldsInHeader(row) == fields ||
           (filledCells(row) == 1 && field != Field::Text && field != Field::Answer);
}

}  // namespace

std::vector<Card> cardsFrom(const Spreadsheet& sheet) {
    constexpr std::ptrdiff_t mostTitleRows = 10;
    const std::vector<Row>& rows = sheet.rows;
    const auto top = rows.begin() + std::min(mostTitleRows, std::ssize(rows));
    const auto hasKind = [](const Row& row) {
        return filledCells(row) > 1 && std::any_of(row.begin(), row.end(), [](const Cell& cell) {
                   return kindNamed(cell.text).has_value();
               });
    };
    auto next = std::find_if(rows.begin(), top,
                             [&](const Row& row) { return fieldsInHeader(row) || hasKind(row); });
    if (const auto odd = std::find_if(rows.begin(), next, isHeaderWithoutText);
        odd != next && (next == top || !fieldsInHeader(*next))) {
        throw InputError(translate("Lab", "No column is headed Text or Question."),
                         odd->front().row);
    }
    if (next == top) {
        next = std::find_if(rows.begin(), top, [](const Row& row) { return filledCells(row) > 1; });
        next = next == top ? rows.begin() : next;
    }
    std::vector<Card> cards;
    if (next != rows.end()) {
        const std::optional<Fields> header = fieldsInHeader(*next);
        const Fields fields = header ? *header : fieldsLike(*next);
        // A full row just above the first card is no title, but a card with a mistake.
        while (!header && next != rows.begin() && filledCells(*std::prev(next)) > 2) {
            --next;
        }
        for (; next != rows.end(); ++next) {
            if (!isNoCard(*next, fields)) {
                cards.push_back(cardFrom(*next, fields));
            }
        }
    }
    if (cards.empty()) {
        throw InputError(translate("Lab",
                                   "No cards were found. Write a row for each card: its kind, "
                                   "text, answer and seconds."),
                         rows.empty() ? 1 : rows.back().front().row);
    }
    return cards;
}

}  // namespace vimanam
