#include "app/app_model.h"

#include <QRandomGenerator>
#include <QStandardPaths>

#include <utility>

#include "app/learn/counted_games.h"
#include "app/learn/results_file.h"
#include "app/storage/files.h"

namespace vimanam {

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppModel::AppModel(Folders folders)
    : folders_(std::move(folders)),
      settings_(folders_.settings + "/settings.ini", saver_),
      store_(folders_.data + "/games"),
      advisor_(controller_),
      autosaver_(controller_, store_, saver_),
      classBook_(ClassStore(folders_.data + "/classes"), saver_) {
    connect(&settings_, &Settings::changed, this, &AppModel::applyPreferences);
    connect(&controller_, &Controller::replaced, this, [this] { firstRoll_.clear(); });
    connect(&controller_, &Controller::decided, this, &AppModel::keepResult);
    connect(&controller_, &Controller::decided, this, &AppModel::endLentCoaching);
    applyPreferences();
}

void AppModel::applyPreferences() {
    controller_.setAutomation(preferences().automation);
    advisor_.setCoachedSeats(preferences().coached);
}

void AppModel::endLentCoaching() {
    if (preferences().coachIsLent) {
        settings_.change([](Preferences& now) {
            now.coached.erase(0);
            now.coachIsLent = false;
        });
    }
}

void AppModel::keepResult() {
    if (const Results results = resultsOf(controller_.match()); !results.empty()) {
        saver_.save(Work::Result, nullptr,
                    [file = ResultsFile(folders_.data), results] { return file.add(results); });
    }
}

void AppModel::start(const GameChoice& choice) {
    const std::uint64_t seed =
        std::exchange(nextSeed_, std::nullopt).value_or(QRandomGenerator::system()->generate64());
    const bool isRematchOfClass =
        gameOfClass_.isInHand() && choice.setup.seats == controller_.match().setup().seats;
    controller_.begin(
        newMatch(choice.isForClass ? gameOfClass_.withChildren(choice) : choice, seed));
    if (const Traits& traits = controller_.match().rules().traits();
        !choice.first && traits.anyoneMayStart) {
        firstRoll_ = rollForFirst(traits.seats, seed);
    }
    autosaver_.save();
    if (choice.isForClass || isRematchOfClass) {
        gameOfClass_.claim();
    }
}

void AppModel::open(const QString& path) {
    controller_.begin(loadRecord(path));
}

void AppModel::branch(int index) {
    Match copy = controller_.match();
    copy.seek(index);
    copy.truncate();
    ++copy.undos;
    playFrom(std::move(copy));
}

void AppModel::playFrom(Match match) {
    controller_.begin(std::move(match));
    autosaver_.save();
}

}  // namespace vimanam
