#include "cli/files.h"

#include <fstream>
#include <sstream>

#include "core/error.h"
#include "core/safe_write.h"

namespace vimanam::cli {

std::string readBytes(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    std::ostringstream bytes;
    if (!file || !(bytes << file.rdbuf())) {
        throw InputError(translate("Commands", "\"%1\" cannot be read.").arg(path.string()));
    }
    return bytes.str();
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
    if (const std::error_code error = writeSafely(path, bytes)) {
        throw InputError(translate("Commands", "\"%1\" cannot be written. %2")
                             .arg(path.string())
                             .arg(diskTrouble(error).english()));
    }
}

}  // namespace vimanam::cli
