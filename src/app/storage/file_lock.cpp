#include "app/storage/file_lock.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSysInfo>

namespace vimanam {

bool FileLock::take(std::chrono::milliseconds patience) {
    if (lock_.isLocked()) {
        if (QFileInfo::exists(lock_.fileName())) {
            return true;
        }
        lock_.unlock();
    }
    lock_.setStaleLockTime(0);  // A game may stay open for days.
    const auto isFree = [this](std::chrono::milliseconds wait) {
        return lock_.tryLock(wait) || lock_.error() != QLockFile::LockFailedError;
    };
    if (isFree(patience)) {
        return true;
    }
    // A living owner also holds the system's lock on the lock file, and then Qt will not remove it.
    return !isBusyOnAnotherComputer() && lock_.removeStaleLockFile() && isFree({});
}

bool FileLock::isBusyOnAnotherComputer() const {
    QString computer;
    if (!lock_.getLockInfo(nullptr, &computer, nullptr) || computer.isEmpty() ||
        computer.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0) {
        return false;
    }
    const auto isFresh = [](const QString& path) {
        const QDateTime changed = QFileInfo(path).lastModified();
        const std::chrono::seconds age(changed.secsTo(QDateTime::currentDateTimeUtc()));
        return changed.isValid() && std::chrono::abs(age) < otherComputersGrace;
    };
    return isFresh(lock_.fileName()) || isFresh(path_);
}

}  // namespace vimanam
