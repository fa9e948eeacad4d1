#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <optional>
#include <string>

#include "app/lab/class_book.h"
#include "app/play/controller.h"
#include "app/play/game_choice.h"
#include "app/storage/autosaver.h"
#include "app/storage/game_store.h"
#include "classroom/shell_class.h"
#include "core/match.h"
#include "core/setup.h"

namespace vimanam {

/// Ties stored games to the class in hand, so that one class never plays on with another's
/// children.
class GameOfClass : public QObject {
    Q_OBJECT

public:
    GameOfClass(ClassBook& book, Controller& controller, Autosaver& autosaver,
                const GameStore& store);

    [[nodiscard]] bool isInHand() const;
    /// The file of the class's newest game of that kind, or of any, if it is not over.
    [[nodiscard]] std::optional<std::string> waiting(
        const std::function<bool(const Setup&)>& isOfKind = {}) const;
    /// Puts it in hand. Throws InputError.
    void takeUp(const std::string& file);

    /// Remembers the choice's teams, and returns it with every child of the class in one of them.
    [[nodiscard]] GameChoice withChildren(GameChoice choice);
    /// The game in hand is the class's from now on.
    void claim();

private:
    [[nodiscard]] bool isGameOf(const ShellClass& shellClass) const;
    [[nodiscard]] std::string fileInHand() const;
    [[nodiscard]] QString pathOf(const std::string& file) const;
    void putAway(const ShellClass& earlier);

    ClassBook& book_;
    Controller& controller_;
    Autosaver& autosaver_;
    const GameStore& store_;
};

}  // namespace vimanam
