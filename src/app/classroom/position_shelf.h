#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <optional>
#include <utility>
#include <vector>

#include "classroom/prepared.h"
#include "core/match.h"

namespace vimanam {

struct ShelvedPosition {
    PreparedPosition position;
    /// Empty for one that comes with the program.
    QString path;
};

/// The folder of a teacher's own prepared positions, each a file that can travel.
class PositionShelf {
    Q_DECLARE_TR_FUNCTIONS(PositionShelf)

public:
    static constexpr int most = 200;

    struct Contents {
        /// Oldest first.
        std::vector<ShelvedPosition> positions;
        /// A sentence or two for each file that cannot be read.
        QStringList troubles;
    };

    explicit PositionShelf(QString folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Contents read() const;
    /// Writes it to its path, after giving it a new one if it has none. Returns the cause if it
    /// fails.
    [[nodiscard]] std::optional<QString> keep(ShelvedPosition& shelved) const;

private:
    [[nodiscard]] QStringList names() const;

    QString folder_;
};

/// Throws InputError.
[[nodiscard]] PreparedPosition loadPrepared(const QString& path);

/// With each side named by its colour, in the user's language, and with no members.
[[nodiscard]] Match withSidesByColour(Match match);

/// A position to write a question about. Its sides go by their colours, and its answer is the exact
/// risk from the next throw.
[[nodiscard]] PreparedPosition draftQuestion(const Match& played);

}  // namespace vimanam
