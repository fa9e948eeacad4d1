#include "gui/window/features.h"

#include <QFileInfo>

#include "app/classroom/floor_game.h"
#include "app/storage/files.h"
#include "classroom/cards.h"

namespace vimanam {
namespace {

bool isDeckFile(const QString& path) {
    try {
        return looksLikeDeck(readSpreadsheet(nativePath(path)));
    } catch (const InputError&) {
        return false;  // The lab says why it cannot be read.
    }
}

}  // namespace

Features::Features(Navigator& navigator, AppModel& model, const QMenuBar& menus)
    : start(navigator, model),
      play(navigator, model),
      review(navigator, model.controller(), play.boardHost()),
      learn(navigator, model.settings()),
      practise(navigator, model),
      classroom(navigator, model, play.boardHost()),
      lab(navigator, model.classBook(), model.controller(), model.settings()),
      teach(navigator, model),
      floor(navigator, model, play.boardHost()),
      print(navigator, model, play.boardHost().notices()),
      preferences(navigator, model.settings()),
      help(navigator, model, menus) {
    QObject::connect(&start, &StartFeature::lessonWanted, &learn, &LearnFeature::teachLastGame);
    QObject::connect(&start, &StartFeature::practiceWanted, practise.commands().practise,
                     &QAction::trigger);
    QObject::connect(&start, &StartFeature::classroomWanted, &teach, &TeachFeature::enterClassroom);
    QObject::connect(&start, &StartFeature::languageWanted, preferences.commands().language,
                     &QAction::trigger);
    QObject::connect(&play, &PlayFeature::newGameWanted, start.commands().newGame,
                     &QAction::trigger);
    QObject::connect(&play, &PlayFeature::reviewWanted, review.commands().review,
                     &QAction::trigger);
    QObject::connect(&review, &ReviewFeature::retryWanted, &practise, &PractiseFeature::tryAgain);
    QObject::connect(&learn, &LearnFeature::gameWanted, &model, &AppModel::start);
    QObject::connect(&classroom, &ClassroomFeature::gameProposed, &start,
                     &StartFeature::proposeGame);
    QObject::connect(&classroom, &ClassroomFeature::playWanted, &model, &AppModel::playFrom);
    QObject::connect(&lab, &LabFeature::gameWanted, &model, &AppModel::start);
    QObject::connect(&classroom, &ClassroomFeature::worksheetsWanted, &print,
                     &PrintFeature::offerWorksheets);
    QObject::connect(&teach, &TeachFeature::labWanted, &lab, &LabFeature::showTopic);
    QObject::connect(&teach, &TeachFeature::classesWanted, &lab, &LabFeature::showClasses);
    QObject::connect(&teach, &TeachFeature::positionWanted, &classroom,
                     &ClassroomFeature::showPosition);
    QObject::connect(&teach, &TeachFeature::positionsWanted, classroom.commands().preparedPositions,
                     &QAction::trigger);
    QObject::connect(&teach, &TeachFeature::cardsWanted, classroom.commands().cards,
                     &QAction::trigger);
    QObject::connect(&teach, &TeachFeature::packWanted, &print, &PrintFeature::offerPack);
    QObject::connect(&teach, &TeachFeature::floorPackWanted, &print,
                     [this] { print.offerFloorPack(mostFloorTeams); });
    QObject::connect(&teach, &TeachFeature::floorGameWanted, &floor, &FloorFeature::showSetUp);
    QObject::connect(&floor, &FloorFeature::resumeWanted, &teach, &TeachFeature::resumeGame);
    QObject::connect(&floor, &FloorFeature::paperWanted, &print, &PrintFeature::offerFloorPack);
    QObject::connect(&floor, &FloorFeature::finished, teach.commands().classroomScreen,
                     &QAction::trigger);
    QObject::connect(&help, &HelpFeature::lessonWanted, &learn, &LearnFeature::teach);
}

void Features::openDropped(const QString& path) {
    if (!QStringList{"csv", "tsv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        start.openFile(path);
    } else if (isDeckFile(path)) {
        classroom.openCards(path);
    } else {
        lab.openSheet(path);
    }
}

}  // namespace vimanam
