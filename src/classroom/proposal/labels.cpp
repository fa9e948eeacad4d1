#include "classroom/proposal/labels.h"

#include <algorithm>
#include <array>
#include <string>

#include "classroom/cell_values.h"
#include "core/text.h"

namespace vimanam::proposal {
namespace {

bool isTotalWord(std::string_view word) {
    return isOneOf(word, {"total", "totals", "subtotal", "sum", "sums", "altogether", "overall"});
}

bool isSummaryWord(std::string_view word) {
    return isTotalWord(word) ||
           isOneOf(word, {"%", "average", "avg", "expected", "mean", "median", "moved", "percent",
                          "percentage", "predicted", "prediction", "predictions", "probability",
                          "theory"});
}

bool isGroupWord(std::string_view word) {
    return isOneOf(word, {"group", "groups", "team", "teams", "pair", "pairs", "table", "name",
                          "names", "pupil", "pupils", "student", "students", "who"});
}

/// Whether some word is a key word and the others only go with such words.
bool isLabelOf(const std::vector<std::string>& tokens, bool (*isKey)(std::string_view)) {
    return std::any_of(tokens.begin(), tokens.end(), isKey) &&
           std::all_of(tokens.begin(), tokens.end(), [isKey](const std::string& word) {
               return isKey(word) ||
                      isOneOf(word, {"all", "class", "column", "count", "counts", "for",
                                     "frequency", "grand", "groups", "in", "of", "our", "row",
                                     "squares", "sub", "the", "throws", "whole", "your"});
           });
}

}  // namespace

Label labelKind(std::string_view text) {
    const std::vector<std::string> tokens = tokensOf(text);
    if (tokens.empty() || text.starts_with('\'')) {
        return Label::Plain;
    }
    if (isLabelOf(tokens, isTotalWord) ||
        isOneOf(lowered(text),
                {"all", "all groups", "whole class", "everyone", "\u03A3", "\u2211"})) {
        return Label::Total;
    }
    if (isLabelOf(tokens, isSummaryWord)) {
        return Label::Summary;
    }
    return std::any_of(tokens.begin(), tokens.end(), isSummaryWord) ||
                   mentions(text, {"chance", "guess", "share", "squares", "ways"})
               ? Label::Hint
               : Label::Plain;
}

bool isNameHeading(std::string_view text) {
    return !text.starts_with('\'') && isLabelOf(tokensOf(text), isGroupWord);
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::vector<std::string> tokens = tokensOf(text);
    return std::find_first_of(tokens.begin(), tokens.end(), words.begin(), words.end()) !=
           tokens.end();
}

bool saysDown(std::string_view text) {
    const std::vector<std::string> tokens = tokensOf(text);
    return std::find(tokens.begin(), tokens.end(), "down") <
           std::find(tokens.begin(), tokens.end(), "up");
}

std::vector<int> numbersIn(std::string_view text) {
    static constexpr std::array<std::string_view, 13> names{
        "zero",  "one",   "two",  "three", "four",   "five",  "six",
        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    std::vector<int> numbers;
    std::string before;
    for (const std::string& word : tokensOf(text)) {
        const auto named =
            std::find(names.begin(), names.end(), isOneOf(word, {"none", "nil"}) ? "zero" : word) -
            names.begin();
        if (const std::optional<int> number =
                named < std::ssize(names) ? static_cast<int>(named) : wholeNumber(word);
            number && !isGroupWord(before)) {
            numbers.push_back(*number);
        }
        before = word;
    }
    return lowered(text).starts_with("no mouth") ? std::vector{0} : numbers;
}

std::optional<int> mouthsOfThrow(std::optional<int> number, int shells) {
    if ((shells == 4 || shells == 6) && number == 2 * shells) {
        return 0;
    }
    return number <= shells ? number : std::nullopt;
}

}  // namespace vimanam::proposal
