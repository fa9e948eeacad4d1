#include "classroom/card_edits.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "core/error.h"
#include "core/line_format.h"
#include "core/text.h"

namespace vimanam {
namespace {

LineFormat cardEditsFormat() {
    return {.signature = "vimanam cards",
            .foreign =
                translate("Lab", "These are not saved cards. Such a file begins with \"%1 %2\"."),
            .newer = translate("Lab",
                               "These cards were saved by a newer Vimanam, in version %1 of the "
                               "format. This one reads up to version %2.")};
}

void readCardLine(const StoredLine& line, CardEdits& into) {
    const auto [outside, quoted] = splitOffName(line.rawValue());
    const std::string plain = tidied(outside);
    const std::vector<std::string_view> parts = words(plain);
    const std::optional<CardKind> kind = parts.size() == 2 ? kindNamed(parts[0]) : std::nullopt;
    const int seconds = kind ? wholeNumber(parts[1]).value_or(0) : 0;
    if (line.key() == "card" && seconds >= Card::fewestSeconds && seconds <= Card::mostSeconds) {
        into.written.push_back({*kind, singleLine(quoted), {}, seconds});
    } else if (line.key() == "answer" && parts.empty() && !into.written.empty()) {
        into.written.back().answer = singleLine(quoted);
    } else if (line.key() == "skip" && parts.empty()) {
        into.skipped.insert(singleLine(quoted));
    } else {
        throw InputError(
            translate("Lab", "This line is not a card, its answer, or a card to skip."));
    }
}

}  // namespace

std::vector<Card> CardEdits::appliedTo(const std::vector<Card>& deck) const {
    std::vector<Card> cards = written;
    std::copy_if(deck.begin(), deck.end(), std::back_inserter(cards), [this](const Card& card) {
        return std::none_of(written.begin(), written.end(),
                            [&card](const Card& own) { return own.text == card.text; });
    });
    std::erase_if(cards, [this](const Card& card) { return skipped.contains(card.text); });
    return cards;
}

void CardEdits::replace(const std::optional<Card>& earlier, const Card& card) {
    if (earlier && std::erase(written, *earlier) == 0) {
        skipped.insert(earlier->text);
    }
    skipped.erase(card.text);
    written.insert(written.begin(), card);
}

std::string cardEditsText(const CardEdits& edits) {
    std::string text = cardEditsFormat().firstLine() + '\n';
    for (const Card& card : edits.written) {
        text.append("card: ")
            .append(cardKindNames[static_cast<std::size_t>(card.kind)])
            .append(' ' + std::to_string(card.seconds) + " \"" + singleLine(card.text) + "\"\n");
        text += "answer: \"" + singleLine(card.answer) + "\"\n";
    }
    for (const std::string& card : edits.skipped) {
        text += "skip: \"" + singleLine(card) + "\"\n";
    }
    return text;
}

CardEdits parseCardEdits(std::string_view text) {
    const std::vector<StoredLine> all = cardEditsFormat().read(text);
    CardEdits edits;
    for (const StoredLine& line : std::span(all).subspan(all.empty() ? 0 : 1)) {
        onLine(line, [&] { readCardLine(line, edits); });
    }
    return edits;
}

}  // namespace vimanam
