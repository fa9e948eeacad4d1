#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

// What the formats of games, classes and results have in common.
namespace vimanam {

/// In lower case, with single plain spaces.
[[nodiscard]] std::string tidied(std::string_view text);

/// The version in a tidied first line, if it is the signature and a number from 1 up.
[[nodiscard]] std::optional<int> versionAfter(std::string_view signature, std::string_view line);

/// A name runs from the first quotation mark to the last, so it needs no escapes. An editor may
/// have curled the marks. Returns the words on either side of the name, and the name. Throws
/// InputError if there is only one mark.
[[nodiscard]] std::pair<std::string, std::string_view> splitOffName(std::string_view text);

}  // namespace vimanam
