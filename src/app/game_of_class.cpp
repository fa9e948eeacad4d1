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

bool GameOfClass::isGameOf(const ShellClass& shellClass) const {
    return controller_.hasGame() && !shellClass.game.empty() &&
           QFileInfo(autosaver_.path()).fileName().toStdString() == shellClass.game;
}

bool GameOfClass::isInHand() const {
    return isGameOf(book_.current());
}

QString GameOfClass::path() const {
    return QDir(store_.folder())
        .filePath(QFileInfo(QString::fromStdString(book_.current().game)).fileName());
}

std::optional<Match> GameOfClass::waiting() const {
    try {
        Match match = isInHand() ? controller_.match() : loadRecord(path());
        return match.state().isOver() ? std::nullopt : std::optional(std::move(match));
    } catch (const InputError&) {
        return std::nullopt;  // It was deleted, or never begun. Past games explains a damaged one.
    }
}

void GameOfClass::takeUp() {
    if (!isInHand()) {
        autosaver_.resume(path());
    }
}

GameChoice GameOfClass::withChildren(GameChoice choice) {
    book_.note([teams = teamsOf(choice)](ShellClass& into) { into.teams = teams; });
    shareOut(book_.current().everyone(), choice.setup.seats);
    return choice;
}

void GameOfClass::claim() {
    book_.note([name = QFileInfo(autosaver_.path()).fileName().toStdString()](ShellClass& into) {
        into.game = name;
    });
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
