#include "classroom/prepared.h"

#include <vector>

#include "core/record.h"
#include "core/text.h"

namespace vimanam {
namespace {

/// What follows each "# KEY:".
std::vector<std::string> commentsFor(std::string_view key, std::string_view text) {
    std::vector<std::string> found;
    for (const std::string_view raw : lines(text)) {
        const std::string line(trimmed(withPlainSpaces(raw)));
        const std::size_t colon = line.find(':');
        if (line.starts_with('#') && colon != std::string::npos &&
            lowered(trimmed(line.substr(1, colon - 1))) == key) {
            found.emplace_back(trimmed(line.substr(colon + 1)));
        }
    }
    return found;
}

std::string requiredComment(std::string_view key, std::string_view text) {
    std::string whole = joined(commentsFor(key, text), " ");
    if (whole.empty()) {
        throw InputError(
            translate("Lab", "A prepared position needs a line that begins \"# %1:\".").arg(key));
    }
    return whole;
}

}  // namespace

PreparedPosition parsePrepared(Catalogue catalogue, std::string_view text) {
    PreparedPosition position{requiredComment("title", text), requiredComment("question", text),
                              requiredComment("answer", text), parseRecord(catalogue, text)};
    for (const std::string& typed : commentsFor("steps", text)) {
        position.counted = wholeNumber(typed).value_or(0) - 1;
        if (position.counted < 0 || position.counted >= position.match.rules().traits().seats) {
            throw InputError(translate("Lab", "After \"# steps:\" write the number of a seat."));
        }
    }
    return position;
}

std::string preparedText(const PreparedPosition& position) {
    std::string text = recordText(position.match);
    return text.insert(text.find('\n'), "\n# title: " + singleLine(position.title) +
                                            "\n# question: " + singleLine(position.question) +
                                            "\n# answer: " + singleLine(position.answer) +
                                            "\n# steps: " + std::to_string(position.counted + 1));
}

}  // namespace vimanam
