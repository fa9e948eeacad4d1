#pragma once

#include <QObject>

#include <memory>

#include "app/play/controller.h"
#include "app/storage/game_store.h"

namespace vimanam {

/// Writes the game in hand to its own file after every change. A new match gets a new file, and so
/// does a finished one that is played on, so no other game is ever overwritten.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(const Controller& controller, const GameStore& store);
    ~Autosaver() override { letGo(); }

    /// Goes on in the stored file that the match was just read from, under this claim on it.
    void adopt(const QString& path, std::unique_ptr<QLockFile> claim);
    /// The file that is being written, if any.
    [[nodiscard]] const QString& path() const { return path_; }
    void save();

signals:
    /// Once for each run of failures.
    void failed(const QString& reason);
    void recovered();

private:
    void letGo();

    const Controller& controller_;
    const GameStore& store_;
    QString path_;
    std::unique_ptr<QLockFile> claim_;
    bool holdsFinishedGame_ = false;
    /// Nothing has been thrown or set up, so the file is not worth keeping once it is left.
    bool holdsNothing_ = false;
    bool failing_ = false;
};

}  // namespace vimanam
