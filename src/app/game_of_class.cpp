#include "app/game_of_class.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/classroom/teams.h"
#include "app/storage/files.h"
#include "core/error.h"
#include "core/setup.h"

namespace vimanam {

GameOfClass::GameOfClass(ClassBook& book, Controller& controller, Autosaver& autosaver,
                         const GameStore& store)
    : book_(book), controller_(controller), autosaver_(autosaver), store_(store) {
    connect(&book, &ClassBook::switched, this, &GameOfClass::putAway);
}

std::string GameOfClass::fileInHand() const {
    return controller_.hasGame() ? QFileInfo(autosaver_.path()).fileName().toStdString() : "";
}

bool GameOfClass::isGameOf(const ShellClass& shellClass) const {
    return controller_.hasGame() &&
           std::count(shellClass.games.begin(), shellClass.games.end(), fileInHand()) > 0;
}

bool GameOfClass::isInHand() const {
    return isGameOf(book_.current());
}

QString GameOfClass::pathOf(const std::string& file) const {
    return QDir(store_.folder()).filePath(QFileInfo(QString::fromStdString(file)).fileName());
}

std::optional<std::string> GameOfClass::waiting(
    const std::function<bool(const Setup&)>& isOfKind) const {
    const std::vector<std::string>& games = book_.current().games;
    for (auto index = std::ssize(games) - 1; index >= 0; --index) {
        const std::string& file = games[index];
        try {
            const Match match = controller_.hasGame() && file == fileInHand()
                                    ? controller_.match()
                                    : loadRecord(pathOf(file));
            if (!isOfKind || isOfKind(match.setup())) {
                return match.state().isOver() ? std::nullopt : std::optional(file);
            }
        } catch (const InputError&) {
            continue;  // It was deleted, or never begun. Past games explains a damaged one.
        }
    }
    return std::nullopt;
}

void GameOfClass::takeUp(const std::string& file) {
    if (file != fileInHand()) {
        autosaver_.resume(pathOf(file));
    }
    claim();
}

GameChoice GameOfClass::withChildren(GameChoice choice) {
    book_.note([teams = teamsOf(choice)](ShellClass& into) { into.teams = teams; });
    shareOut(book_.current().everyone(), choice.setup.seats);
    return choice;
}

void GameOfClass::claim() {
    book_.note([file = fileInHand()](ShellClass& into) { into.addGame(file); });
}

void GameOfClass::putAway(const ShellClass& earlier) {
    if (!controller_.hasGame() || isInHand()) {
        return;
    }
    const std::vector<SeatSetup>& seats = controller_.match().setup().seats;
    if (isGameOf(earlier) || std::any_of(seats.begin(), seats.end(), [](const SeatSetup& seat) {
            return !seat.members.empty();
        })) {
        controller_.close();
    }
}

}  // namespace vimanam
