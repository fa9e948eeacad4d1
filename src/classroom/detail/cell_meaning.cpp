#include "classroom/detail/cell_meaning.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace vimanam::detail {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string withPlainDigits(std::string_view text) {
    // The zeros of Devanagari, Gujarati, Tamil, Telugu, Kannada and the full-width forms.
    static constexpr std::array<std::string_view, 6> zeros{"\u0966", "\u0AE6", "\u0BE6",
                                                           "\u0C66", "\u0CE6", "\uFF10"};
    std::string plain;
    while (!text.empty()) {
        std::size_t length = 1;
        char letter = text.front();
        for (const std::string_view zero : zeros) {
            if (text.size() > 2 && text.starts_with(zero.substr(0, 2)) && text[2] >= zero[2] &&
                text[2] <= zero[2] + 9) {
                letter = static_cast<char>('0' + text[2] - zero[2]);
                length = zero.size();
            }
        }
        plain += letter;
        text.remove_prefix(length);
    }
    return plain;
}

bool isTotalWord(std::string_view word) {
    return isOneOf(word, {"total", "totals", "subtotal", "sum", "sums", "altogether", "overall"});
}

bool isGroupWord(std::string_view word) {
    return isOneOf(word, {"group", "groups", "team", "teams", "pair", "pairs", "table", "name",
                          "names", "pupil", "pupils", "student", "students", "who"});
}

/// Whether some word is a key word and the others only go with such words.
template <typename IsKey>
bool isLabelOf(std::string_view text, IsKey isKey) {
    const std::vector<std::string> tokens = tokensOf(text);
    return !text.starts_with('\'') && std::any_of(tokens.begin(), tokens.end(), isKey) &&
           std::all_of(tokens.begin(), tokens.end(), [&isKey](const std::string& word) {
               return isKey(word) || isOneOf(word, {"all", "class", "column", "count", "counts",
                                                    "for", "grand", "groups", "in", "of", "our",
                                                    "row", "sub", "the", "throws", "whole"});
           });
}

/// Without the marks between its thousands, if they stand where they should.
std::string ungrouped(std::string_view digits, char mark) {
    const std::vector<std::string_view> groups = split(digits, mark);
    const bool fits = groups.size() > 1 && groups.back().size() == 3 && !digits.starts_with('0');
    return fits ? joined(groups, "") : std::string(digits);
}

/// From scientific notation, such as 1.2E+01, if that comes to a whole number.
std::optional<int> scientificCount(std::string_view mantissa, std::string_view exponent) {
    const std::optional<unsigned> power = wholeNumber<unsigned>(exponent);
    const std::size_t point = std::min(mantissa.find_first_of(".,"), mantissa.size());
    std::string decimals(mantissa.substr(std::min(point + 1, mantissa.size())));
    if (!power || *power > 9 || decimals.find_first_not_of('0', *power) != std::string::npos) {
        return std::nullopt;
    }
    decimals.resize(*power, '0');
    return wholeNumber(std::string(mantissa.substr(0, point)) + decimals);
}

}  // namespace

std::vector<std::string> tokensOf(std::string_view text) {
    std::vector<std::string> tokens;
    bool continues = false;
    for (const char letter : lowered(withPlainDigits(text))) {
        const bool counts = isDigit(letter) || (letter >= 'a' && letter <= 'z') || letter == '%' ||
                            static_cast<unsigned char>(letter) >= 0x80;
        if (counts && continues && isDigit(letter) == isDigit(tokens.back().back())) {
            tokens.back() += letter;
        } else if (counts) {
            tokens.emplace_back(1, letter);
        }
        continues = counts;
    }
    return tokens;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> list) {
    return std::find(list.begin(), list.end(), word) != list.end();
}

bool isBlank(std::string_view text) {
    return isOneOf(text, {"", "-", "--", "\u2013", "\u2014"});
}

std::optional<int> countIn(std::string_view text, char separator) {
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) {
        text = text.substr(2, text.size() - 3);
    } else if (text.starts_with('\'') || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    std::string digits = lowered(withPlainDigits(text));
    if (digits.empty() || !isDigit(digits.front())) {
        return std::nullopt;
    }
    if (const std::size_t at = digits.find("e+"); at != std::string::npos) {
        return scientificCount(digits.substr(0, at), digits.substr(at + 2));
    }
    // Three noughts after the mark could as well be a thousand.
    for (const std::string_view nothing : {".0", ".00", ",0", ",00"}) {
        if (digits.ends_with(nothing)) {
            digits.resize(digits.size() - nothing.size());
            break;
        }
    }
    digits = ungrouped(digits, ' ');
    if (separator == ',') {
        digits = ungrouped(digits, ',');
    }
    return wholeNumber(digits);
}

std::optional<int> headingNumber(std::string_view text) {
    static constexpr std::array<std::string_view, 13> names{
        "zero",  "one",   "two",  "three", "four",   "five",  "six",
        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    const std::vector<std::string> tokens = tokensOf(text);
    if (mentionsTotal(text) || std::any_of(tokens.begin(), tokens.end(), isGroupWord)) {
        return std::nullopt;
    }
    for (const std::string& word : tokens) {
        if (isDigit(word.front())) {
            return wholeNumber(word);
        }
        if (const auto index = std::find(names.begin(), names.end(), word) - names.begin();
            index < std::ssize(names)) {
            return static_cast<int>(index);
        }
    }
    const bool saysNone = !tokens.empty() && (isOneOf(tokens.front(), {"none", "nil"}) ||
                                              lowered(text).starts_with("no mouth"));
    return saysNone ? std::optional(0) : std::nullopt;
}

bool isTotalLabel(std::string_view text) {
    return isOneOf(lowered(text),
                   {"all", "all groups", "whole class", "everyone", "\u03A3", "\u2211"}) ||
           isLabelOf(text, isTotalWord);
}

bool isSummaryLabel(std::string_view text) {
    return isTotalLabel(text) || isLabelOf(text, [](std::string_view word) {
               return isTotalWord(word) ||
                      isOneOf(word, {"%", "average", "avg", "chance", "expected", "mean", "median",
                                     "moved", "percent", "percentage", "prediction", "predictions",
                                     "probability", "share", "squares", "theory", "ways"});
           });
}

bool mentionsTotal(std::string_view text) {
    const std::vector<std::string> tokens = tokensOf(text);
    return !text.starts_with('\'') && std::any_of(tokens.begin(), tokens.end(), isTotalWord);
}

bool isNameHeading(std::string_view text) {
    return isLabelOf(text, isGroupWord);
}

}  // namespace vimanam::detail
