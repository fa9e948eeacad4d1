#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace vimanam {

/// Valid UTF-8 from UTF-8 or UTF-16, with or without a byte-order mark. Bytes that are neither
/// are read as Windows-1252.
[[nodiscard]] std::string decodeText(std::string_view bytes);

/// The decoded file. Throws InputError if it cannot be read, or, without reading it, if it is
/// larger than `megabytes`.
[[nodiscard]] std::string readTextFile(const std::filesystem::path& path, int megabytes);

}  // namespace vimanam
