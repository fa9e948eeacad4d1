#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

#include "gui/navigation/navigator.h"

// The system's file dialog, without a nested event loop. The game waits while it is open.
namespace vimanam {

class NoticeBar;

struct FileKind {
    QString description;
    /// Without the dot.
    QString suffix;
    /// Those that may be typed in its place when saving.
    QStringList otherSuffixes;
};

using FileChosen = std::function<void(const QString& path)>;

void chooseFileToOpen(Navigator& navigator, const QString& title, const FileKind& kind,
                      const FileChosen& chosen);

struct FileToSave {
    FileKind kind;
    QString suggestedName;
    /// Returns the cause if it fails, which is then shown.
    std::function<std::optional<QString>(const QString& path)> write;
    /// Gets a sentence that says where the file went.
    std::function<void(const QString& news)> report;
};

/// Adds the suffix to a name that lacks it, and never replaces a file unasked.
void chooseFileToSave(Navigator& navigator, const QString& title, const FileToSave& file);
/// A report in the bar, which must last as long as the window.
[[nodiscard]] std::function<void(const QString&)> reportIn(NoticeBar& notices);
[[nodiscard]] FileKind recordFiles();

}  // namespace vimanam
