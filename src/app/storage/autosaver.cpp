#include "app/storage/autosaver.h"

#include <utility>

#include "app/storage/files.h"
#include "core/record.h"
#include "games/catalogue.h"

namespace vimanam {

Autosaver::Autosaver(Controller& controller, const GameStore& store, Saver& saver)
    : controller_(controller), store_(store), saver_(saver) {
    connect(&controller, &Controller::replaced, this, &Autosaver::letGo);
    connect(&controller, &Controller::committed, this, &Autosaver::save);
}

std::shared_ptr<OwnFile> Autosaver::newFile() const {
    return std::make_shared<OwnFile>(saver_, Work::Game,
                                     [store = store_] { return store.freshPath(); });
}

std::shared_ptr<OwnFile> Autosaver::leftUnsaved(const QString& path) const {
    for (const std::weak_ptr<OwnFile>& each : left_) {
        if (std::shared_ptr<OwnFile> file = each.lock(); file && file->path() == path) {
            return file;
        }
    }
    return nullptr;
}

void Autosaver::letGo() {
    if (std::exchange(holdsNothing_, false)) {
        file_->remove();
    }
    left_.emplace_back(std::exchange(file_, nullptr));
    std::erase_if(left_, [](const std::weak_ptr<OwnFile>& each) { return each.expired(); });
    holdsFinishedGame_ = false;
}

void Autosaver::resume(const QString& path) {
    if (file_ && file_->path() == path) {
        return;
    }
    std::shared_ptr<OwnFile> file = leftUnsaved(path);
    bool ours = true;
    if (file) {
        controller_.begin(parseRecord(catalogue(), file->unsaved().value().toStdString()));
    } else {
        // The lock comes first, so that nobody can add a move between the reading and the locking.
        file = newFile();
        ours = file->adopt(path);
        controller_.begin(loadRecord(path));
    }
    file_ = std::move(file);
    holdsFinishedGame_ = controller_.match().state().isOver();
    if (!ours) {
        emit saver_.copied(Work::Game);
    }
}

void Autosaver::release(const QString& path) {
    if (file_ && file_->path() == path) {
        controller_.close();
    }
    if (const std::shared_ptr<OwnFile> file = leftUnsaved(path)) {
        file->abandon();
    }
}

void Autosaver::save() {
    const Match& match = controller_.match();
    if (holdsFinishedGame_ && !match.state().isOver()) {
        letGo();
    }
    if (!file_) {
        file_ = newFile();
    }
    Position start = match.stateAt(0).position;
    start.setMover(0);
    holdsNothing_ = match.length() == 0 && start == match.rules().start();
    holdsFinishedGame_ = match.state().isOver();
    const QByteArray record = QByteArray::fromStdString(recordText(match));
    if (holdsNothing_) {
        file_->saveIfPossible(record);
    } else {
        file_->save(record);
    }
}

}  // namespace vimanam
