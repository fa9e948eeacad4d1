#include "app/storage/own_file.h"

#include <QFile>

#include <utility>

#include "app/storage/files.h"

namespace vimanam {

OwnFile::OwnFile(Saver& saver, Work work, FreshPath freshPath)
    : saver_(saver), work_(work), freshPath_(std::move(freshPath)) {}

bool OwnFile::adopt(const QString& path) {
    auto lock = std::make_unique<FileLock>(path);
    if (!lock->take()) {
        return false;
    }
    path_ = path;
    lock_ = std::move(lock);
    onDisk_ = storedBytes(path);
    return true;
}

void OwnFile::save(const QByteArray& bytes) {
    unsaved_ = bytes;
    saver_.save(work_, this, [self = shared_from_this()] { return self->write(); });
}

void OwnFile::saveIfPossible(const QByteArray& bytes) {
    unsaved_ = bytes;
    static_cast<void>(write());
    abandon();
}

void OwnFile::abandon() {
    unsaved_.reset();
    saver_.forget(this);
}

void OwnFile::remove() {
    abandon();
    if (isStillOurs()) {
        QFile::remove(path_);
    }
}

bool OwnFile::isStillOurs() {
    if (!lock_ || !lock_->take()) {
        return false;
    }
    // Locks are no proof on a shared drive. A file that is gone holds nobody's work.
    const QByteArray now = storedBytes(path_);
    return now.isEmpty() || now == onDisk_;
}

std::optional<QString> OwnFile::write() {
    if (std::optional<QString> failure = makeFolderFor(path_.isEmpty() ? freshPath_() : path_)) {
        return failure;
    }
    const bool ours = isStillOurs();
    const bool moving = !ours || renaming_;
    const QString target = moving ? freshPath_() : path_;
    std::unique_ptr<FileLock> freshLock;
    if (moving) {
        freshLock = std::make_unique<FileLock>(target);
        static_cast<void>(freshLock->take());  // Nobody else knows the path yet.
    }
    if (std::optional<QString> failure = writeAtomically(target, *unsaved_)) {
        return failure;
    }
    onDisk_ = *std::exchange(unsaved_, std::nullopt);
    if (moving) {
        const QString old = std::exchange(path_, target);
        if (ours) {
            QFile::remove(old);
        } else if (!old.isEmpty()) {
            emit saver_.copied(work_);
        }
        lock_ = std::move(freshLock);
        renaming_ = false;
    }
    return std::nullopt;
}

}  // namespace vimanam
