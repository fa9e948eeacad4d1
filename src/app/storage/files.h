#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <filesystem>
#include <memory>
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

/// The folder's files that end in the suffix. None is opened.
[[nodiscard]] std::vector<StoredFile> newestFirst(const QString& folder, std::string_view suffix);

/// The right to write a file, or null if it is held elsewhere or cannot be had.
[[nodiscard]] std::unique_ptr<QLockFile> claimFile(const QString& path);

/// A UTF-8 file that comes with the program, with plain line ends and no byte-order mark.
[[nodiscard]] QString embeddedText(const QString& path);

/// Replaces the file whole or not at all, even if the power fails. Returns the system's reason
/// if it could not.
[[nodiscard]] std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes);

[[nodiscard]] std::optional<QString> saveRecord(const QString& path, const Match& match);
/// Throws InputError.
[[nodiscard]] Match loadRecord(const QString& path);

}  // namespace vimanam
