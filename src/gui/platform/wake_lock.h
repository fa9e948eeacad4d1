#pragma once

#include <memory>

namespace vimanam {

/// While it lives, the screen is not dimmed, blanked or locked for want of a key press. The system
/// lets go of it if the program dies.
class WakeLock {
public:
    WakeLock();
    ~WakeLock();

private:
    /// Each system's way of asking.
    class Request;
    std::unique_ptr<Request> request_;
};

}  // namespace vimanam
