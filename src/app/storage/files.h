#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>
#include <QStringList>

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "core/match.h"

namespace vimanam {

struct StoredFile {
    QString path;
    /// In UTC, since local times are slow to compare.
    QDateTime saved;
};

[[nodiscard]] std::filesystem::path nativePath(const QString& path);

/// The folder's files that end in the suffix. None is opened. One that is dated in the future, by a
/// wrong clock, comes after today's.
[[nodiscard]] std::vector<StoredFile> newestFirst(const QString& folder, std::string_view suffix);

/// The path as it is if it ends in one of the suffixes, which have no dot, and otherwise with the
/// first one added. Any other dot is part of the name, as in "Class 7.B".
[[nodiscard]] QString withSuffix(const QString& path, const QStringList& suffixes);

/// Empty if the file cannot be read. It stops at a size that none of the program's files reaches.
[[nodiscard]] QByteArray storedBytes(const QString& path);

/// A UTF-8 file that comes with the program, with plain line ends and no byte-order mark.
[[nodiscard]] QString embeddedText(const QString& path);

// Each of these returns the cause, as a sentence, if it fails.

/// Replaces the file whole or not at all, by writeSafely().
[[nodiscard]] std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes);
[[nodiscard]] std::optional<QString> makeFolderFor(const QString& path);
/// Deletes a game or a class, unless a running copy has it open. It needs no room on the disk.
[[nodiscard]] std::optional<QString> removeStored(const QString& path);
[[nodiscard]] std::optional<QString> saveRecord(const QString& path, const Match& match);

/// Throws InputError.
[[nodiscard]] Match loadRecord(const QString& path);

}  // namespace vimanam
