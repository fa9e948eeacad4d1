#include "app/storage/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <system_error>
#include <tuple>

#include "app/storage/file_lock.h"
#include "app/wording/sentences.h"
#include "core/record.h"
#include "core/safe_write.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

std::optional<QString> causeOf(std::error_code error) {
    return error ? std::optional(messageText(diskTrouble(error))) : std::nullopt;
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
    // A file server's clock may be minutes out, or hours if its time zone is wrong.
    const QDateTime soon = QDateTime::currentDateTimeUtc().addSecs(5 * 60);
    const QDateTime tomorrow = soon.addDays(1);
    const QDateTime lastNight = QDate::currentDate().startOfDay().toUTC().addMSecs(-1);
    const auto rank = [&](const StoredFile& file) {
        const QDateTime& likely = file.saved <= soon ? file.saved : lastNight;
        return std::tuple(file.saved <= tomorrow, likely, file.saved, file.path);
    };
    std::sort(files.begin(), files.end(),
              [&rank](const StoredFile& a, const StoredFile& b) { return rank(a) > rank(b); });
    return files;
}

QString withSuffix(const QString& path, const QStringList& suffixes) {
    for (const QString& suffix : suffixes) {
        if (path.endsWith('.' + suffix, Qt::CaseInsensitive)) {
            return path;
        }
    }
    return path + (path.endsWith('.') ? "" : ".") + suffixes.front();
}

QByteArray storedBytes(const QString& path) {
    constexpr qint64 mostBytes = 16 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), mostBytes))
                                          : QByteArray();
}

QString embeddedText(const QString& path) {
    QFile file(path);
    return QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll()
                                                                              : QByteArray())
        .remove(QChar::ByteOrderMark);
}

std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes) {
    return causeOf(
        writeSafely(nativePath(path), {bytes.data(), static_cast<std::size_t>(bytes.size())}));
}

std::optional<QString> makeFolderFor(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(nativePath(QFileInfo(path).absolutePath()), error);
    return causeOf(error);
}

std::optional<QString> removeStored(const QString& path) {
    FileLock lock(path);
    if (!lock.take()) {
        return QCoreApplication::translate(
            "Files",
            "It is open in another window or on another computer. Close it there, wait a few "
            "minutes, and try again.");
    }
    std::error_code error;
    std::filesystem::remove(nativePath(path), error);
    return causeOf(error);
}

std::optional<QString> saveRecord(const QString& path, const Match& match) {
    return writeAtomically(path, QByteArray::fromStdString(recordText(match)));
}

Match loadRecord(const QString& path) {
    return readRecord(catalogue(), nativePath(path));
}

}  // namespace vimanam
