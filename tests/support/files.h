#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace vimanam::support {

/// A file below tests/.
inline std::filesystem::path testFile(std::string_view name) {
    return std::filesystem::path(VIMANAM_TESTS_DIR) / name;
}

/// A file or folder below assets/.
inline std::filesystem::path assetFile(std::string_view name) {
    return testFile("../assets") / name;
}

inline std::string bytesOf(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot open " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

inline void redate(const std::filesystem::path& path, std::chrono::seconds fromNow) {
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now() + fromNow);
}

/// A new, empty folder that goes when this does.
class ScratchFolder {
public:
    ScratchFolder()
        : path_(std::filesystem::temp_directory_path() /
                ("vimanam-test-" + std::to_string(std::random_device()()))) {
        std::filesystem::create_directory(path_);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Makes the file, and the folders on the way to it.
    [[nodiscard]] std::filesystem::path file(const std::filesystem::path& name,
                                             std::string_view bytes) const {
        std::filesystem::path whole = path_ / name;
        std::filesystem::create_directories(whole.parent_path());
        std::ofstream(whole, std::ios::binary) << bytes;
        return whole;
    }

private:
    std::filesystem::path path_;
};

}  // namespace vimanam::support
