#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/match.h"

// The .vimanam format, as docs/records.md describes.
namespace vimanam {

/// The newest. A game that version 1 can hold is still written in it.
inline constexpr int recordVersion = 2;
inline constexpr int recordMegabytes = 2;
inline constexpr std::string_view recordSuffix = ".vimanam";

/// The set-up and the actions up to the cursor, in UTF-8.
[[nodiscard]] std::string recordText(const Match& match);

/// Replays a record in UTF-8 through the rules, and leaves the cursor at its end. Throws
/// InputError with the line and the cause.
[[nodiscard]] Match parseRecord(Catalogue catalogue, std::string_view text);

/// The same for a file in any encoding that decodeText() knows.
[[nodiscard]] Match readRecord(Catalogue catalogue, const std::filesystem::path& path);

}  // namespace vimanam
