#include "classroom/cell_values.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace vimanam {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string withPlainDigits(std::string_view text) {
    // The zeros of the nine Indian scripts from Devanagari to Malayalam, and the full-width one.
    static constexpr std::array<std::string_view, 10> zeros{"\u0966", "\u09E6", "\u0A66", "\u0AE6",
                                                            "\u0B66", "\u0BE6", "\u0C66", "\u0CE6",
                                                            "\u0D66", "\uFF10"};
    if (text.find_first_of("\xE0\xEF") == std::string_view::npos) {
        return std::string(text);
    }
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

bool isFraction(std::string_view text) {
    const std::string plain = withPlainDigits(text);
    return plain.find_first_not_of("0123456789.,/% ") == std::string::npos &&
           std::any_of(plain.begin(), plain.end(), isDigit) && !countIn(text, ',');
}

std::optional<long long> secondsIn(std::string_view text, long long unit) {
    if (const std::optional<int> count = countIn(text)) {
        return *count * unit;
    }
    if (const std::vector<std::string_view> parts = split(text, ':');
        parts.size() == 2 || parts.size() == 3) {
        long long seconds = 0;
        for (const std::string_view part : parts) {
            const std::optional<int> count = countIn(part);
            if (!count) {
                return std::nullopt;
            }
            seconds = (60 * seconds) + *count;
        }
        return seconds;
    }
    const std::vector<std::string> tokens = tokensOf(text);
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

int charactersIn(std::string_view text) {
    return static_cast<int>(std::count_if(
        text.begin(), text.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

}  // namespace vimanam
