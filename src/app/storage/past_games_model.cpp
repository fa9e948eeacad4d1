#include "app/storage/past_games_model.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include "app/storage/files.h"
#include "app/wording/narrator.h"
#include "app/wording/terms.h"

namespace vimanam {

PastGamesModel::PastGamesModel(const GameStore& store, QObject* parent)
    : QAbstractListModel(parent), games_(store.list()) {}

int PastGamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

const PastGamesModel::Entry& PastGamesModel::entry(int row) const {
    const StoredFile& game = games_.at(row);
    if (!entries_.contains(game.path)) {
        auto read = std::make_unique<Entry>(Entry{game.path});
        const QString date =
            QLocale().toString(game.saved.toLocalTime(), tr("d MMMM yyyy, HH:mm", "a date"));
        try {
            const Match& match = read->match.emplace(loadRecord(game.path));
            const Narrator narrator(match);
            read->players = narrator.everyone();
            read->details = QString("%1 · %2").arg(rulesTitle(match.setup().rules), date);
            read->result = narrator.progress();
        } catch (const InputError& error) {
            read->players = QFileInfo(game.path).fileName();
            read->details = date;
            read->result = errorText(error);
        }
        entries_.insert(game.path, read.release());
    }
    return *entries_[game.path];
}

QVariant PastGamesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const Entry& game = entry(index.row());
    return QStringList{game.players, game.details, game.result}.join('\n');
}

std::optional<QString> PastGamesModel::remove(int row) {
    if (std::optional<QString> failure = removeStored(games_.at(row).path)) {
        return failure;
    }
    beginRemoveRows({}, row, row);
    games_.erase(games_.begin() + row);
    endRemoveRows();
    return std::nullopt;
}

}  // namespace vimanam
