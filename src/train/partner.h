#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace vimanam::train {

/// A second thread that takes half of each piece of work.
class Partner {
public:
    Partner() = default;
    Partner(const Partner&) = delete;
    Partner& operator=(const Partner&) = delete;
    Partner(Partner&&) = delete;
    Partner& operator=(Partner&&) = delete;
    ~Partner();

    /// Runs `work(0)` and `work(1)`, at once if the other thread gets a core in time.
    void share(const std::function<void(int half)>& work);

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    const std::function<void(int)>* work_ = nullptr;
    bool begun_ = false;
    bool leaving_ = false;
    std::exception_ptr failure_;
    std::thread thread_{[this] { serve(); }};
};

}  // namespace vimanam::train
