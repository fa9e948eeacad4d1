#include "core/safe_write.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <random>
#include <string>
#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace vimanam {
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32

bool isWritable(const std::filesystem::path& path) {
    constexpr int forWriting = 2;
    return _waccess(path.c_str(), forWriting) == 0;
}

int createNewFile(const std::filesystem::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

std::ptrdiff_t writeSome(int file, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = 1U << 20U;
    return _write(file, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), mostAtOnce)));
}

std::error_code syncFile(int file) {
    // Whatever the cause, errno says only EBADF.
    return _commit(file) == 0
               ? std::error_code()
               : std::error_code(static_cast<int>(_doserrno), std::system_category());
}

int closeFile(int file) {
    return _close(file);
}

/// Windows will not replace a file while a virus scanner or another copy is reading it.
std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    for (int pause = 1; error && pause <= 128; pause *= 2) {
        std::this_thread::sleep_for(std::chrono::milliseconds(pause));
        std::filesystem::rename(from, to, error);
    }
    return error;
}

#else

bool isWritable(const std::filesystem::path& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

int createNewFile(const std::filesystem::path& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

std::ptrdiff_t writeSome(int file, std::string_view bytes) {
    return ::write(file, bytes.data(), bytes.size());
}

std::error_code syncFile(int file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's cache. Not every kind of drive takes this request.
    if (::fcntl(file, F_FULLFSYNC) == 0) {
        return {};
    }
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL) {
        return lastSystemError();
    }
#endif
    while (::fsync(file) != 0) {
        if (errno == EINVAL || errno == ENOTSUP || errno == ENOSYS) {
            break;  // This file system has no way to sync, which is not a failure to write.
        }
        if (errno != EINTR) {
            return lastSystemError();
        }
    }
    return {};
}

int closeFile(int file) {
    return ::close(file);
}

std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) {
        return error;
    }
    // This hastens the new name to the disk. Until it is there, the old file is still whole.
    if (const int folder = ::open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
    return {};
}

#endif

/// A network drive may take every write, and say that it is full only at the sync or the close.
std::error_code fillAndClose(int file, std::string_view bytes) {
    std::error_code error;
    while (!bytes.empty() && !error) {
        if (const std::ptrdiff_t written = writeSome(file, bytes); written > 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (written == 0) {
            error = std::make_error_code(std::errc::no_space_on_device);
        } else if (errno != EINTR) {
            error = lastSystemError();
        }
    }
    if (!error) {
        error = syncFile(file);
    }
    if (closeFile(file) != 0 && !error) {
        error = lastSystemError();
    }
    return error;
}

std::filesystem::path behindLinks(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    std::error_code unknown;
    path = std::filesystem::absolute(path, unknown);
    for (int link = 0; link < mostLinks && std::filesystem::is_symlink(path, unknown); ++link) {
        path = path.parent_path() / std::filesystem::read_symlink(path, unknown);
    }
    return path;
}

}  // namespace

std::error_code writeSafely(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path target = behindLinks(path);
    std::error_code ignored;
    const std::filesystem::file_status old = std::filesystem::status(target, ignored);
    const bool replacing = std::filesystem::exists(old);
    if (replacing && !std::filesystem::is_regular_file(old)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (replacing && !isWritable(target)) {
        return lastSystemError();
    }
    // Not made from the target's name, which may already be as long as a name can be.
    const std::filesystem::path draft =
        target.parent_path() / (".saving-" + std::to_string(std::random_device()()));
    const int file = createNewFile(draft);
    if (file < 0) {
        return lastSystemError();
    }
    if (replacing) {
        std::filesystem::permissions(draft, old.permissions(), ignored);
    }
    std::error_code error = fillAndClose(file, bytes);
    if (!error) {
        error = moveOver(draft, target);
    }
    if (error) {
        std::filesystem::remove(draft, ignored);
    }
    return error;
}

Message diskTrouble(std::error_code error) {
    using enum std::errc;
#ifdef EDQUOT
    if (error == std::error_condition(EDQUOT, std::generic_category())) {
        error = std::make_error_code(no_space_on_device);
    }
#endif
    if (error == no_space_on_device || error == file_too_large) {
        return translate("Files", "The disk is full.");
    }
    if (error == read_only_file_system) {
        return translate("Files", "The disk is read-only.");
    }
    if (error == permission_denied || error == operation_not_permitted) {
        return translate("Files", "The computer does not allow that file or folder to be changed.");
    }
    if (error == no_such_file_or_directory) {
        return translate("Files", "The folder is not there.");
    }
    if (error == not_a_directory || error == file_exists) {
        return translate("Files", "A file is in the place of the folder.");
    }
    if (error == is_a_directory) {
        return translate("Files", "Something that is not a file already has that name.");
    }
    if (error == filename_too_long) {
        return translate("Files", "The name is too long for a file.");
    }
    return translate("Files", "The computer says: %1.")
        .arg(error.default_error_condition().message());
}

}  // namespace vimanam
