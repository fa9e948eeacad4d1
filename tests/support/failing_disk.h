#pragma once

#include <cstdint>

// Real failures of the system's calls, so the code under test has no hook. Linux only.
#ifdef __linux__
namespace vimanam::support {

enum class DiskFault : std::uint8_t {
    /// As on a full disk: files can be made, but only their first few bytes are taken.
    Write,
    /// As on a full network drive: every write is taken, and then the sync fails and loses it.
    Sync,
};

/// While one lives, every file that this process writes meets the fault.
class FailingDisk {
public:
    explicit FailingDisk(DiskFault fault);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();
};

}  // namespace vimanam::support
#endif
