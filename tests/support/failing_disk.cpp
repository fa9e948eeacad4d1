#include "support/failing_disk.h"

#ifdef __linux__
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace vimanam::support {
namespace {

std::atomic<bool> syncsFail = false;
rlimit usualFileSize{};

}  // namespace

FailingDisk::FailingDisk(DiskFault fault) {
    getrlimit(RLIMIT_FSIZE, &usualFileSize);
    syncsFail = fault == DiskFault::Sync;
    if (fault == DiskFault::Write) {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit full{4, usualFileSize.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
}

FailingDisk::~FailingDisk() {
    syncsFail = false;
    setrlimit(RLIMIT_FSIZE, &usualFileSize);
}

}  // namespace vimanam::support

/// The linker takes this in place of the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
    if (!vimanam::support::syncsFail) {
        return static_cast<int>(syscall(SYS_fsync, file));
    }
    [[maybe_unused]] const int emptied = ftruncate(file, 0);
    errno = EDQUOT;
    return -1;
}
#endif
