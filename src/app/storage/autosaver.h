#pragma once

#include <QObject>

#include <memory>
#include <vector>

#include "app/play/controller.h"
#include "app/storage/game_store.h"
#include "app/storage/own_file.h"

namespace vimanam {

/// Writes the game in hand to its own file after every change. A new match gets a new file, and so
/// does a finished one that is played on, so no other game is ever overwritten.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Controller& controller, const GameStore& store, Saver& saver);
    ~Autosaver() override { letGo(); }

    /// Puts a stored game in hand, and goes on in its own file or, if another running copy has
    /// that, in a copy. Throws InputError and leaves the game in hand alone.
    void resume(const QString& path);
    /// Closes that game if it is in hand, and gives up what is unsaved of it, so that its file can
    /// be deleted.
    void release(const QString& path);
    /// The file that is being written, if any.
    [[nodiscard]] QString path() const { return file_ ? file_->path() : QString(); }
    void save();

private:
    [[nodiscard]] std::shared_ptr<OwnFile> newFile() const;
    [[nodiscard]] std::shared_ptr<OwnFile> leftUnsaved(const QString& path) const;
    void letGo();

    Controller& controller_;
    const GameStore& store_;
    Saver& saver_;
    std::shared_ptr<OwnFile> file_;
    /// Earlier games, each of which lives only until the Saver has written it.
    std::vector<std::weak_ptr<OwnFile>> left_;
    bool holdsFinishedGame_ = false;
    /// Nothing has been thrown or set up, so the file is not worth keeping once it is left.
    bool holdsNothing_ = false;
};

}  // namespace vimanam
