#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace vimanam::cli {

/// Throws InputError if the file cannot be read.
[[nodiscard]] std::string readBytes(const std::filesystem::path& path);

/// Whole or not at all. Throws InputError with the cause.
void writeBytes(const std::filesystem::path& path, std::string_view bytes);

}  // namespace vimanam::cli
