#include "core/stored_text.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/text.h"

namespace vimanam {

std::string tidied(std::string_view text) {
    const std::string plain = lowered(withPlainSpaces(text));
    return joined(words(plain), " ");
}

std::optional<int> versionAfter(std::string_view signature, std::string_view line) {
    const std::optional<int> version = line.starts_with(signature)
                                           ? wholeNumber(trimmed(line.substr(signature.size())))
                                           : std::nullopt;
    return version >= 1 ? version : std::nullopt;
}

std::pair<std::string, std::string_view> splitOffName(std::string_view text) {
    static constexpr std::array<std::string_view, 3> marks{"\"", "\u201C", "\u201D"};
    std::size_t open = std::string_view::npos;
    std::size_t first = 0;
    std::size_t close = 0;
    std::size_t rest = 0;
    for (const std::string_view mark : marks) {
        if (const std::size_t at = text.find(mark); at != std::string_view::npos) {
            first = at < open ? at + mark.size() : first;
            open = std::min(open, at);
            close = std::max(close, text.rfind(mark));
            rest = std::max(rest, text.rfind(mark) + mark.size());
        }
    }
    if (open == std::string_view::npos) {
        return {std::string(text), {}};
    }
    if (close == open) {
        throw InputError(translate("Files", "The name needs a closing quotation mark."));
    }
    return {std::string(text.substr(0, open)).append(" ").append(text.substr(rest)),
            text.substr(first, close - first)};
}

}  // namespace vimanam
