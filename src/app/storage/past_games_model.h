#pragma once

#include <QAbstractListModel>
#include <QCache>

#include <memory>
#include <optional>
#include <vector>

#include "app/storage/game_store.h"

namespace vimanam {

/// The stored games, newest first. A file is read only when its row is looked at.
class PastGamesModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        QString path;
        QString players;
        /// The rules and the date.
        QString details;
        /// Or why the file cannot be read.
        QString result;
        std::optional<Match> match;
    };

    explicit PastGamesModel(const GameStore& store, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Valid until the next call.
    [[nodiscard]] const Entry& entry(int row) const;
    /// Deletes the file, unless a running copy is playing it. Returns the cause if it is not gone.
    [[nodiscard]] std::optional<QString> remove(int row);

private:
    std::vector<StoredFile> games_;
    mutable QCache<QString, Entry> entries_;
};

}  // namespace vimanam
