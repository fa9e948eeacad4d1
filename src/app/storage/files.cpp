#include "app/storage/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <tuple>

#include "core/record.h"
#include "games/catalogue.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace vimanam {
namespace {

/// QSaveFile flushes the contents, but the new name is only safe once its folder is flushed too.
void flushFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const QByteArray name = QFile::encodeName(QFileInfo(path).absolutePath());
    if (const int folder = ::open(name.constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

}  // namespace

std::filesystem::path nativePath(const QString& path) {
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return QFile::encodeName(path).toStdString();
#endif
}

std::vector<StoredFile> newestFirst(const QString& folder, std::string_view suffix) {
    const QString pattern = '*' + QString::fromStdString(std::string(suffix));
    std::vector<StoredFile> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::NoSort)) {
        files.push_back({file.filePath(), file.lastModified().toUTC()});
    }
    std::sort(files.begin(), files.end(), [](const StoredFile& a, const StoredFile& b) {
        return std::tie(a.saved, a.path) > std::tie(b.saved, b.path);
    });
    return files;
}

std::unique_ptr<QLockFile> claimFile(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A file may stay open for days. A dead owner's lock is still freed.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QString embeddedText(const QString& path) {
    QFile file(path);
    return QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll()
                                                                              : QByteArray())
        .remove(QChar::ByteOrderMark);
}

std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Without the flush, commit() would not notice that the disk is full.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        return file.errorString();
    }
    flushFolderOf(path);
    return std::nullopt;
}

std::optional<QString> saveRecord(const QString& path, const Match& match) {
    return writeAtomically(path, QByteArray::fromStdString(recordText(match)));
}

Match loadRecord(const QString& path) {
    return readRecord(catalogue(), nativePath(path));
}

}  // namespace vimanam
