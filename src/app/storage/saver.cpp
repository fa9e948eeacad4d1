#include "app/storage/saver.h"

#include <QStringList>

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/wording/sentences.h"

namespace vimanam {

Saver::Saver() : retry_(this) {
    retry_.setInterval(std::chrono::seconds(5));
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Saver::flush);
}

void Saver::save(Work work, const void* owner, Write write) {
    if (owner != nullptr) {
        std::erase_if(waiting_, [owner](const Waiting& each) { return each.owner == owner; });
    }
    waiting_.push_back({work, owner, std::move(write)});
    flush();
}

void Saver::forget(const void* owner) {
    std::erase_if(waiting_,
                  [owner](const Waiting& each) { return owner != nullptr && each.owner == owner; });
    takeStock();
}

bool Saver::flush() {
    for (Waiting& each : std::exchange(waiting_, {})) {
        if (std::optional<QString> cause = each.write()) {
            each.cause = std::move(*cause);
            waiting_.push_back(std::move(each));
        }
    }
    takeStock();
    return waiting_.empty();
}

int Saver::unsaved(Work work) const {
    return static_cast<int>(
        std::count_if(waiting_.begin(), waiting_.end(),
                      [work](const Waiting& each) { return each.work == work; }));
}

void Saver::takeStock() {
    QStringList things;
    if (const int games = unsaved(Work::Game); games > 0) {
        things << (games == 1 ? tr("your game") : tr("%n games", nullptr, games));
    }
    if (unsaved(Work::Class) > 0) {
        things << tr("your class");
    }
    if (unsaved(Work::Result) > 0) {
        things << tr("your results");
    }
    if (unsaved(Work::Settings) > 0) {
        things << tr("your settings");
    }
    QStringList parts;
    if (waiting_.empty()) {
        retry_.stop();
    } else {
        retry_.start();
        parts << tr("We could not save %1.").arg(listText(things));
    }
    for (const Waiting& each : waiting_) {
        parts << each.cause;
    }
    if (const QString now = sentences(parts); std::exchange(trouble_, now) != now) {
        emit troubleChanged();
    }
}

}  // namespace vimanam
