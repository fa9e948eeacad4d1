#include "app/storage/autosaver.h"

#include <QDir>

#include <utility>

#include "app/storage/files.h"

namespace vimanam {

Autosaver::Autosaver(const Controller& controller, const GameStore& store)
    : controller_(controller), store_(store) {
    connect(&controller, &Controller::replaced, this, &Autosaver::letGo);
    connect(&controller, &Controller::committed, this, &Autosaver::save);
}

void Autosaver::letGo() {
    if (std::exchange(holdsNothing_, false)) {
        QFile::remove(path_);
    }
    path_.clear();
    claim_.reset();
    holdsFinishedGame_ = false;
}

void Autosaver::adopt(const QString& path, std::unique_ptr<QLockFile> claim) {
    path_ = path;
    claim_ = std::move(claim);
    holdsFinishedGame_ = controller_.match().state().isOver();
}

void Autosaver::save() {
    const Match& match = controller_.match();
    if (holdsFinishedGame_ && !match.state().isOver()) {
        letGo();
    }
    if (path_.isEmpty()) {
        path_ = store_.freshPath();
    }
    if (!claim_) {
        QDir().mkpath(store_.folder());
        claim_ = claimFile(path_);
    }
    const std::optional<QString> failure = saveRecord(path_, match);
    if (!failure) {
        Position start = match.stateAt(0).position;
        start.setMover(0);
        holdsNothing_ = match.length() == 0 && start == match.rules().start();
        holdsFinishedGame_ = match.state().isOver();
    }
    if (std::exchange(failing_, failure.has_value()) != failure.has_value()) {
        if (failure) {
            emit failed(*failure);
        } else {
            emit recovered();
        }
    }
}

}  // namespace vimanam
