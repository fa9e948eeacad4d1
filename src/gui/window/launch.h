#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

#include "app/play/game_choice.h"
#include "app/play/preferences.h"

namespace vimanam {

class ClassBook;
class MainWindow;

/// What the command line asks of the window.
struct Launch {
    /// The answer to --help or --version, after which the program ends.
    QString printout;
    QString file;
    /// The file came with --open, or there is no console, so its faults are told in the window.
    bool fromFileManager = false;
    bool resumes = false;
    /// From --rules, --set and --players.
    std::optional<GameChoice> choice;
    bool hasPlayers = false;
    std::optional<std::uint64_t> seed;
    std::optional<Speed> speed;
    bool classroom = false;
    /// A code, for this run alone.
    QString language;
    /// Where to write a lesson's pack, instead of opening the window.
    QString pack;
    /// From 0.
    int lesson = 0;
    bool withEnglish = false;
};

/// The first argument is the program. Needs no display. Throws InputError.
[[nodiscard]] Launch parseLaunch(const QStringList& arguments);

void applyLaunch(const Launch& launch, const MainWindow& window);

/// Writes the pack for the class in hand. Returns the cause if it fails.
[[nodiscard]] std::optional<QString> writePack(const Launch& launch, ClassBook& book);

}  // namespace vimanam
