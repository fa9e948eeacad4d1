#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>

#include "classroom/cards.h"
#include "classroom/cell_values.h"
#include "classroom/proposal/draft.h"
#include "classroom/proposal/labels.h"
#include "core/text.h"

namespace vimanam {
namespace proposal {
namespace {

/// What a heading names. Another word, as in "Wrong answer" or "Question level", makes it loose.
struct Naming {
    Use use = Use::LeftOut;
    bool isExact = false;
};

Use useOfWord(std::string_view word) {
    static const std::map<std::string_view, Use> uses = [] {
        std::map<std::string_view, Use> all;
        for (const auto& [use, list] :
             {std::pair{Use::Kind, "kind type category"},
              {Use::Option, "option choice"},
              {Use::Answer, "answer answers ans solution"},
              {Use::Minutes, "minutes mins min"},
              {Use::Seconds, "seconds secs sec time timer duration"},
              {Use::Question,
               "text question questions q challenge challenges card task tasks puzzle prompt"}}) {
            for (const std::string_view each : words(list)) {
                all[each] = use;
            }
        }
        return all;
    }();
    return uses.contains(word) ? uses.at(word) : Use::LeftOut;
}

Naming namingOf(std::string_view heading) {
    const std::vector<std::string> tokens = tokensOf(heading);
    if (tokens.size() > 4 || heading.ends_with('?') ||
        (tokens.size() > 1 && heading.ends_with('.'))) {
        return {};
    }
    for (const Use use :
         {Use::Kind, Use::Option, Use::Answer, Use::Minutes, Use::Seconds, Use::Question}) {
        if (anyOf(tokens, [use](const std::string& word) { return useOfWord(word) == use; })) {
            return {use, allOf(tokens, [use](const std::string& word) {
                        return useOfWord(word) != Use::LeftOut ||
                               (use == Use::Option && word.size() == 1) ||
                               isOneOf(word, {"allowed", "correct", "in", "key", "limit", "of",
                                              "or", "right", "s", "the"});
                    })};
        }
    }
    return {};
}

class CardGuess {
public:
    CardGuess(const Spreadsheet& sheet, Draft& draft) : sheet_(sheet), draft_(draft) {}

    void mark() {
        findHeadings();
        rows_ = draft_.rows(
            [&](int row) { return row > headingRow_ && !draft_.filledIn(row).empty(); });
        if (headingRow_ >= 0) {
            markByHeadings();
        }
        if (draft_.marks().fieldsFor(Use::Question).empty() || headingRow_ < 0) {
            markByCells();
        }
        for (int row = 0; row < draft_.height(); ++row) {
            if (row != headingRow_ && !draft_.filledIn(row).empty()) {
                markRow(row);
            }
        }
    }

private:
    [[nodiscard]] std::string_view textAt(int row, int column) const {
        return draft_.textAt(row, column);
    }
    [[nodiscard]] bool isFree(int column) const {
        return draft_.marks().fields[column].use == Use::LeftOut;
    }

    /// Whether most of what the column holds passes.
    [[nodiscard]] bool holds(int column, const auto& passes) const {
        Places filled = rows_;
        std::erase_if(filled, [&](int row) { return textAt(row, column).empty(); });
        return mostOf(filled, [&](int row) { return passes(textAt(row, column)); });
    }
    [[nodiscard]] bool holdsKinds(int column) const {
        return anyOf(rows_, [&](int row) { return kindNamed(textAt(row, column)).has_value(); }) &&
               holds(column, [](std::string_view text) { return tokensOf(text).size() < 3; });
    }

    /// How much the column reads like questions.
    [[nodiscard]] long long wordinessOf(int column) const {
        long long sum = 0;
        for (const int row : rows_) {
            const std::string_view text = textAt(row, column);
            sum += countIn(text) ? 0
                                 : std::min(charactersIn(text), 20) +
                                       (text.ends_with('?') || text.ends_with('=') ? 40 : 0);
        }
        return sum;
    }

    /// Headings are known by their words, or by being brief words above numbers or sentences.
    void findHeadings() {
        constexpr std::size_t mostTitleRows = 10;
        if (const Places chosen = draft_.headingRows(); !chosen.empty()) {
            headingRow_ = chosen.front();
            return;
        }
        const Places filled = draft_.rows([&](int row) { return !draft_.filledIn(row).empty(); });
        const Places wide = draft_.rows([&](int row) {
            return draft_.filledIn(row).size() > 1 && !draft_.at(row, 1).followsSpace;
        });
        const auto isBrief = [&](int row) {
            return !draft_.isKept(row) && allOf(draft_.filledIn(row), [&](int column) {
                return tokensOf(textAt(row, column)).size() <= 2 &&
                       textAt(row, column).find_first_of("?=") == std::string_view::npos &&
                       (numbersIn(textAt(row, column)).empty() ||
                        (column > 1 && !countIn(textAt(row, column))));
            });
        };
        for (const int row : std::span(filled).first(std::min(filled.size(), mostTitleRows))) {
            const Places cells = draft_.filledIn(row);
            const int named = howMany(cells, [&](int column) {
                return namingOf(textAt(row, column)).use != Use::LeftOut;
            });
            const int exact =
                howMany(cells, [&](int column) { return namingOf(textAt(row, column)).isExact; });
            // "Task, Clap" is a card, but "Question, Level" is not.
            const bool hasKindsBelow =
                cells.size() > 1 && kindNamed(textAt(row, cells.front())) &&
                anyOf(filled, [&](int other) {
                    return other != row && kindNamed(textAt(other, cells.front()));
                });
            const bool isFirst = cells.size() > 1 ? wide.empty() || row == wide.front()
                                                  : wide.empty() && row == filled.front();
            if (!draft_.isKept(row) && draft_.countsIn(row).empty() &&
                (exact > 1 ||
                 (!hasKindsBelow && isFirst && (named > 1 || (exact > 0 && isBrief(row)))))) {
                headingRow_ = row;
                draft_.markRow(row, Use::Headings);
                return;
            }
        }
        const int first = filled.empty() ? -1 : wide.empty() ? filled.front() : wide.front();
        rows_ = draft_.rows([&](int row) { return row > first && !draft_.filledIn(row).empty(); });
        if (first < 0 || rows_.empty() || !isBrief(first) || kindNamed(textAt(first, 0))) {
            return;
        }
        const bool isAboveNumbers = anyOf(draft_.filledIn(first), [&](int column) {
            return allOf(rows_, [&](int row) { return draft_.at(row, column).count.has_value(); });
        });
        if (isAboveNumbers || 2 * howMany(rows_, isBrief) <= std::ssize(rows_)) {
            headingRow_ = first;
            draft_.markRow(
                first, Use::Headings,
                isAboveNumbers ? Message{} : translate("Lab", "It may be headings, or a card."),
                Doubt::Record);
        }
    }

    void markByHeadings() {
        const auto named = [&](Use use, bool exactly) {
            return draft_.columns([&](int column) {
                const Naming naming = namingOf(textAt(headingRow_, column));
                return naming.use == use && (naming.isExact || !exactly) &&
                       !mentions(textAt(headingRow_, column), {"wrong", "incorrect", "false"});
            });
        };
        for (const Use use : {Use::Question, Use::Answer, Use::Kind, Use::Minutes, Use::Seconds}) {
            const Places found = named(use, !named(use, true).empty());
            if (found.empty() || (use == Use::Kind && !holdsKinds(found.front()))) {
                continue;
            }
            const auto isLessWordy = [&](int a, int b) { return wordinessOf(a) < wordinessOf(b); };
            const int best = use == Use::Question
                                 ? *std::max_element(found.begin(), found.end(), isLessWordy)
                                 : found.front();
            if (use != Use::Question || wordinessOf(best) > 0) {
                draft_.markColumn(best, {use});
            }
            if (use == Use::Answer && found.size() > 1) {
                draft_.ask(Doubt::Layout,
                           translate("Lab", "More than one column may hold the right answer."),
                           draft_.columnLine(best));
            }
        }
        // A, B and C head options. An A alone goes with Q.
        const Places letters = draft_.columns([&](int column) {
            return isFree(column) && tokensOf(textAt(headingRow_, column)).size() == 1 &&
                   isOneOf(tokensOf(textAt(headingRow_, column)).front(),
                           {"a", "b", "c", "d", "e"});
        });
        for (const int column : letters.size() > 1 ? letters : named(Use::Option, true)) {
            draft_.markColumn(column, {Use::Option});
        }
        if (!draft_.marks().fieldsFor(Use::Question).empty()) {
            letters.size() == 1 && draft_.marks().fieldsFor(Use::Answer).empty()
                ? draft_.markColumn(letters.front(), {Use::Answer})
                : markAnswerAfter(draft_.marks().fieldsFor(Use::Question).front());
        }
    }

    /// A number, a kind, the question, the answer and the seconds, of which any may be missing.
    void markByCells() {
        const Places free =
            draft_.columns([&](int column) { return isFree(column) && wordinessOf(column) > 0; });
        long long most = 0;
        for (const int column : free) {
            if (holdsKinds(column) && free.size() > 1 &&
                draft_.marks().fieldsFor(Use::Kind).empty()) {
                draft_.markColumn(column, {Use::Kind});
            } else {
                most = std::max(most, wordinessOf(column));
            }
        }
        const auto question = std::find_if(free.begin(), free.end(), [&](int column) {
            return isFree(column) && 2 * wordinessOf(column) > most;
        });
        if (question != free.end() && draft_.marks().fieldsFor(Use::Question).empty()) {
            draft_.markColumn(*question, {Use::Question});
        }
        if (const Places questions = draft_.marks().fieldsFor(Use::Question); !questions.empty()) {
            markAnswerAfter(questions.front());
        }
    }

    /// Asks unless just one column is left that could be the answer.
    void markAnswerAfter(int question) {
        joinSplitSentences();
        const auto isSerial = [&](int column) {
            return column < question &&
                   allOf(
                       rows_,
                       [&](int row) {
                           return row == rows_.front() ||
                                  draft_.at(row, column).count >= draft_.at(row - 1, column).count;
                       }) &&
                   holds(
                       column,
                       [](std::string_view text) {
                           return text.size() < 12 && numbersIn(text).size() == 1;
                       });
        };
        Places spare = draft_.columns([&](int column) {
            return isFree(column) && !isSerial(column) &&
                   holds(column, [](std::string_view /*text*/) { return true; }) &&
                   (headingRow_ < 0 || !textAt(headingRow_, column).empty());
        });
        const bool areHeadingsKnown =
            headingRow_ >= 0 && namingOf(textAt(headingRow_, question)).use == Use::Question;
        if (spare.empty() || (areHeadingsKnown && !draft_.marks().fieldsFor(Use::Answer).empty())) {
            return;
        }
        const auto isTime = [](std::string_view text) {
            return secondsIn(text, 1).value_or(1) % 5 == 0 && secondsIn(text, 1) > 0;
        };
        if (headingRow_ < 0 && spare.back() == question + 2 && holds(spare.back(), isTime)) {
            draft_.markColumn(spare.back(), {Use::Seconds});
            spare.pop_back();
        }
        if (spare.empty() || !draft_.marks().fieldsFor(Use::Answer).empty()) {
            return;
        }
        const int answer =
            std::count(spare.begin(), spare.end(), question + 1) > 0 ? question + 1 : spare.back();
        draft_.markColumn(answer, {areHeadingsKnown ? Use::LeftOut : Use::Answer});
        if (areHeadingsKnown || spare.back() > question + 1 || answer != question + 1) {
            draft_.ask(
                Doubt::Layout,
                translate(
                    "Lab",
                    "No heading says which column holds the right answer. It may be this one."),
                draft_.columnLine(answer));
        }
    }

    /// In a plain list, what follows a comma and a space is the rest of the sentence.
    void joinSplitSentences() {
        const bool isList =
            draft_.width() > 1 && (headingRow_ < 0 || textAt(headingRow_, 1).empty()) &&
            anyOf(rows_, [&](int row) { return !draft_.at(row, 1).isWritten; }) &&
            allOf(rows_, [&](int row) {
                return !draft_.at(row, 1).isWritten ||
                       (draft_.at(row, 1).followsSpace && !textAt(row, 0).ends_with('?') &&
                        !textAt(row, 0).ends_with('='));
            });
        if (isList && draft_.marks().fields.front().use == Use::Question) {
            for (int column = 1; column < draft_.width(); ++column) {
                draft_.markColumn(
                    column, {Use::Question},
                    translate("Lab",
                              "It holds what followed a comma, so it is joined to the question."));
            }
        }
    }

    void markRow(int row) {
        const Places filled = draft_.filledIn(row);
        const auto useAt = [&](int column) { return draft_.marks().fields[column].use; };
        const auto stray = std::find_if(filled.begin(), filled.end(), [&](int column) {
            return headingRow_ >= 0 && isFree(column) && textAt(headingRow_, column).empty() &&
                   column > draft_.filledIn(headingRow_).back();
        });
        const bool isSplit = anyOf(filled, [&](int column) {
            return useAt(column) == Use::Answer && draft_.at(row, column).followsSpace &&
                   howMany(rows_,
                           [&](int other) { return draft_.at(other, column).followsSpace; }) *
                           2 <=
                       std::ssize(rows_);
        });
        if (headingRow_ >= 0 && allOf(filled, [&](int column) {
                return textAt(row, column) == textAt(headingRow_, column);
            })) {
            draft_.markRow(row, Use::Headings);
        } else if ((row < headingRow_ && filled.size() == 1) ||
                   (filled.size() == 1 && useAt(filled.front()) != Use::Question &&
                    useAt(filled.front()) != Use::Answer) ||
                   (labelKind(textAt(row, filled.front())) == Label::Total &&
                    useAt(filled.front()) != Use::Question)) {
            draft_.markRow(row, Use::LeftOut,
                           translate("Lab", "It holds no card, so it is left out."));
        } else if (row < headingRow_ || labelKind(textAt(row, filled.front())) == Label::Total ||
                   (headingRow_ < 0 && row == rows_.front() && filled.size() == 1 &&
                    rows_.size() > 1 && draft_.filledIn(rows_[1]).size() > 1 &&
                    !draft_.at(rows_[1], 1).followsSpace)) {
            draft_.markRow(row, Use::LeftOut,
                           translate("Lab", "It may be a title or a total, or a card."),
                           Doubt::Record);
        } else if (stray != filled.end() || isSplit) {
            draft_.markRow(
                row, Use::LeftOut,
                translate("Lab",
                          "A comma seems to have split its text. Put the text in quotation marks."),
                Doubt::Record);
        } else {
            try {
                static_cast<void>(cardFrom(sheet_, draft_.marks(), row));
                draft_.markRow(row, Use::Record);
            } catch (const InputError& error) {
                draft_.markRow(row, Use::LeftOut, error.message(), Doubt::Unreadable);
            }
        }
    }

    const Spreadsheet& sheet_;
    Draft& draft_;
    /// -1 if there is none.
    int headingRow_ = -1;
    /// Those below the headings that hold something.
    Places rows_;
};

}  // namespace
}  // namespace proposal

Marks proposeCards(const Spreadsheet& sheet, const Choices& choices) {
    // Headings down the first column, and none across the top, are those of a deck on its side.
    const auto headingsIn = [&sheet](Axis axis) {
        int exact = 0;
        for (int place = 0; !sheet.rows.empty() && place < lineCount(sheet, across(axis));
             ++place) {
            const std::string& text = cellOf(sheet, {axis, 0}, place).text;
            exact += proposal::namingOf(text).use == Use::Answer && proposal::namingOf(text).isExact
                         ? 1
                         : 0;
        }
        return exact;
    };
    const bool isTurned = headingsIn(Axis::Columns) == 1 && headingsIn(Axis::Rows) == 0 &&
                          proposal::namingOf(sheet.rows[0][0].text).isExact;
    proposal::Draft draft(sheet, choices.recordAxis.value_or(isTurned ? Axis::Columns : Axis::Rows),
                          choices);
    proposal::CardGuess(sheet, draft).mark();
    return draft.finish();
}

}  // namespace vimanam
