#include "app/storage/game_store.h"

#include <QDir>
#include <QRandomGenerator>

#include "app/play/contest.h"
#include "core/record.h"

namespace vimanam {

std::vector<StoredFile> GameStore::list() const {
    return newestFirst(folder_, recordSuffix);
}

std::optional<std::pair<StoredFile, Match>> GameStore::latestUnfinished() const {
    // Older ones are in the list of past games. Reading them all would slow the start.
    constexpr std::size_t recent = 40;
    std::vector<StoredFile> games = list();
    games.resize(std::min(games.size(), recent));
    bool sawContest = false;
    for (const StoredFile& game : games) {
        try {
            Match match = loadRecord(game.path);
            if (!match.state().isOver() || (!sawContest && awaitsNextGame(match))) {
                return std::pair(game, std::move(match));
            }
            sawContest = sawContest || match.setup().contest.bestOf > 1;
        } catch (const InputError&) {
            continue;  // The list of past games shows the cause.
        }
    }
    return std::nullopt;
}

QString GameStore::freshPath() const {
    return QDir(folder_).filePath(
        QString("%1-%2.vimanam")
            .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"))
            .arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0')));
}

}  // namespace vimanam
