#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "classroom/shell_class.h"

// The .vimanam-class format, as docs/class-data.md describes.
namespace vimanam {

/// The newest. A class that version 1 can hold is still written in it.
inline constexpr int classVersion = 2;
inline constexpr int classMegabytes = 1;
inline constexpr std::string_view classSuffix = ".vimanam-class";

/// Everything about the class, half-typed groups included, in UTF-8.
[[nodiscard]] std::string classText(const ShellClass& shellClass);

/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] ShellClass parseClass(std::string_view text);

/// The same for a file in any encoding that decodeText() knows.
[[nodiscard]] ShellClass readClass(const std::filesystem::path& path);

}  // namespace vimanam
