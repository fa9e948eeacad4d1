#include "train/partner.h"

#include <utility>

namespace vimanam::train {
namespace {

std::exception_ptr failureOf(const std::function<void(int)>& work, int half) {
    try {
        work(half);
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

}  // namespace

Partner::~Partner() {
    {
        const std::scoped_lock lock(mutex_);
        leaving_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Partner::share(const std::function<void(int)>& work) {
    std::unique_lock lock(mutex_);
    work_ = &work;
    begun_ = false;
    lock.unlock();
    changed_.notify_all();
    const std::exception_ptr ownFailure = failureOf(work, 0);
    lock.lock();
    if (begun_) {
        changed_.wait(lock, [this] { return work_ == nullptr; });
    } else {
        work_ = nullptr;
        failure_ = failureOf(work, 1);
    }
    if (const std::exception_ptr otherFailure = std::exchange(failure_, nullptr);
        ownFailure || otherFailure) {
        std::rethrow_exception(ownFailure ? ownFailure : otherFailure);
    }
}

void Partner::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return work_ != nullptr || leaving_; });
        if (leaving_) {
            return;
        }
        begun_ = true;
        lock.unlock();
        const std::exception_ptr failure = failureOf(*work_, 1);
        lock.lock();
        failure_ = failure;
        work_ = nullptr;
        changed_.notify_all();
    }
}

}  // namespace vimanam::train
