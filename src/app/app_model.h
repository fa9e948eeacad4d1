#pragma once

#include <QObject>

#include <cstdint>
#include <optional>
#include <vector>

#include "app/classroom/card_box.h"
#include "app/classroom/position_shelf.h"
#include "app/game_of_class.h"
#include "app/lab/class_book.h"
#include "app/play/advisor.h"
#include "app/play/controller.h"
#include "app/storage/autosaver.h"
#include "app/storage/game_store.h"
#include "app/storage/saver.h"
#include "app/storage/settings.h"

namespace vimanam {

/// Where the program keeps a user's things.
struct Folders {
    QString data;
    QString settings;

    /// The system's places for this user.
    static Folders standard();
};

/// Everything below the window, wired together, and the ways in which a game comes to hand.
class AppModel : public QObject {
    Q_OBJECT

public:
    explicit AppModel(Folders folders);

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] Saver& saver() { return saver_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] const Preferences& preferences() const { return settings_.preferences(); }
    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] Advisor& advisor() { return advisor_; }
    [[nodiscard]] const GameStore& store() const { return store_; }
    [[nodiscard]] Autosaver& autosaver() { return autosaver_; }
    [[nodiscard]] ClassBook& classBook() { return classBook_; }
    [[nodiscard]] GameOfClass& gameOfClass() { return gameOfClass_; }
    [[nodiscard]] PositionShelf positionShelf() const {
        return PositionShelf(folders_.data + "/positions");
    }
    [[nodiscard]] CardBox cardBox() const { return CardBox(folders_.data + "/cards.txt"); }

    /// The next new game gets this seed instead of a random one.
    void seedNextGame(std::uint64_t seed) { nextSeed_ = seed; }
    void start(const GameChoice& choice);
    /// What each seat rolled, if the game in hand began here with a roll for the first throw.
    [[nodiscard]] const std::vector<int>& firstRoll() const { return firstRoll_; }

    /// Plays on in a copy of any record. Throws InputError and leaves the game in hand alone.
    void open(const QString& path);
    /// Plays on in a stored game's own file or, if another running copy has it, in a copy.
    /// Throws as open() does.
    void resume(const QString& path) { autosaver_.resume(path); }
    /// Takes the game up after `index` actions, as a new game beside the old one.
    void branch(int index);
    /// Begins a new game from a position that was prepared or set up.
    void playFrom(Match match);

private:
    void applyPreferences();
    void endLentCoaching();
    void keepResult();

    Folders folders_;
    Saver saver_;
    Settings settings_;
    GameStore store_;
    Controller controller_;
    Advisor advisor_;
    Autosaver autosaver_;
    ClassBook classBook_;
    GameOfClass gameOfClass_{classBook_, controller_, autosaver_, store_};
    std::optional<std::uint64_t> nextSeed_;
    std::vector<int> firstRoll_;
};

}  // namespace vimanam
