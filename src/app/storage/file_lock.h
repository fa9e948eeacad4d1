#pragma once

#include <QLockFile>
#include <QString>

#include <chrono>

namespace vimanam {

/// Keeps other running copies of the program off a file, by a `.lock` file beside it. A lock whose
/// owner has gone is taken over, whatever it holds and wherever it was made.
class FileLock {
public:
    /// Not every shared drive tells one computer whether another still holds a lock. So such a lock
    /// stands until both it and its file have lain unchanged for this long.
    static constexpr std::chrono::minutes otherComputersGrace{2};

    explicit FileLock(const QString& path) : path_(path), lock_(path + ".lock") {}

    /// False only if another running copy has the file. Where no lock can be written, as on a full
    /// disk, nobody has it. Call it again before each change, in case the lock is gone.
    [[nodiscard]] bool take(std::chrono::milliseconds patience = {});

private:
    [[nodiscard]] bool isBusyOnAnotherComputer() const;

    QString path_;
    QLockFile lock_;
};

}  // namespace vimanam
