#pragma once

#include <QString>

#include <optional>

#include "app/learn/results.h"

namespace vimanam {

/// The results in a user's data folder.
class ResultsFile {
public:
    explicit ResultsFile(const QString& folder) : path_(folder + "/results.txt") {}

    [[nodiscard]] const QString& path() const { return path_; }
    /// Throws InputError.
    [[nodiscard]] Results read() const;
    /// None from a damaged file. The page of results names the damage.
    [[nodiscard]] Results readIfWhole() const;
    /// Adds the results of one game. It counts once, as it first ended. A file that cannot be read
    /// is left as it is. Returns the cause if it cannot be written.
    [[nodiscard]] std::optional<QString> add(const Results& ofGame) const;

private:
    QString path_;
};

}  // namespace vimanam
