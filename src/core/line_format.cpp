#include "core/line_format.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.h"

namespace vimanam {
namespace {

std::string_view afterColon(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon == std::string_view::npos ? std::string_view() : text.substr(colon + 1);
}

void checkFirstLine(const LineFormat& format, const StoredLine& line) {
    const std::string_view text = line.tidy;
    const std::optional<int> version =
        text.starts_with(format.signature)
            ? wholeNumber(trimmed(text.substr(format.signature.size())))
            : std::nullopt;
    if (!version || *version < 1) {
        throw InputError(format.foreign.arg(format.signature).arg(format.version), line.number);
    }
    if (*version > format.version) {
        throw InputError(format.newer.arg(*version).arg(format.version), line.number);
    }
}

}  // namespace

std::string_view StoredLine::key() const {
    return trimmed(std::string_view(tidy).substr(0, tidy.find(':')));
}

std::string_view StoredLine::value() const {
    return trimmed(afterColon(tidy));
}

std::string_view StoredLine::rawValue() const {
    return afterColon(raw);
}

std::string LineFormat::firstLine() const {
    return std::string(signature) + ' ' + std::to_string(version);
}

std::vector<StoredLine> LineFormat::read(std::string_view text) const {
    std::vector<StoredLine> found;
    int number = 0;
    for (const std::string_view raw : lines(text)) {
        ++number;
        std::string tidy = tidied(raw);
        if (tidy.empty() || (hasComments && tidy.front() == '#')) {
            continue;
        }
        found.push_back({number, raw, std::move(tidy)});
        if (found.size() == 1) {
            checkFirstLine(*this, found.front());
        }
    }
    return found;
}

std::string tidied(std::string_view text) {
    const std::string plain = lowered(withPlainSpaces(text));
    return joined(words(plain), " ");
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
