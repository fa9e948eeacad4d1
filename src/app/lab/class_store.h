#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <vector>

#include "app/storage/files.h"

namespace vimanam {

/// The letters and digits of a typed name, in any script, short enough for a file's name on any
/// system. It may be empty.
[[nodiscard]] QString fileStem(const QString& name);

/// The folder in which every class is a file of its own.
class ClassStore {
public:
    explicit ClassStore(QString folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    /// Newest first. No file is opened.
    [[nodiscard]] std::vector<StoredFile> list() const;
    /// The class that was saved last, if that was today.
    [[nodiscard]] std::optional<StoredFile> latestOfToday() const;
    /// A path that shows the name and that no other class has, not even one of the same name.
    [[nodiscard]] QString freshPath(const QString& name) const;

private:
    QString folder_;
};

}  // namespace vimanam
