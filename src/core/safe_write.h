#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "core/error.h"

// The one way in which the programs write a file.
namespace vimanam {

/// Makes or replaces a file whole or not at all, even if the power fails. After an error the old
/// file is as it was, and nothing is left beside it. A link is followed, permissions are kept, and
/// a read-only file is refused. The folder must exist.
[[nodiscard]] std::error_code writeSafely(const std::filesystem::path& path,
                                          std::string_view bytes);

/// Why a file or folder could not be changed, as a sentence.
[[nodiscard]] Message diskTrouble(std::error_code error);

}  // namespace vimanam
