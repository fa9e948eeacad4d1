#pragma once

#include <QString>

#include <optional>
#include <vector>

#include "app/storage/files.h"
#include "core/match.h"

namespace vimanam {

/// The folder in which every game is a file of its own.
class GameStore {
public:
    explicit GameStore(QString folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    /// Newest first. No file is opened.
    [[nodiscard]] std::vector<StoredFile> list() const;
    /// The newest of the recent games that can be read and is not over, or is the latest game of a
    /// contest that is not.
    [[nodiscard]] std::optional<std::pair<StoredFile, Match>> latestUnfinished() const;

    /// A name that no other game, in this or another running copy, has.
    [[nodiscard]] QString freshPath() const;

private:
    QString folder_;
};

}  // namespace vimanam
