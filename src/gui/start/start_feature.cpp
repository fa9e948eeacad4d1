#include "gui/start/start_feature.h"

#include <QFileInfo>

#include "app/learn/counted_games.h"
#include "app/wording/sentences.h"
#include "gui/navigation/file_chooser.h"
#include "gui/start/new_game_dialog.h"
#include "gui/start/past_games_dialog.h"
#include "gui/start/start_page.h"
#include "gui/start/usual_game_dialog.h"

namespace vimanam {

StartFeature::StartFeature(Navigator& navigator, AppModel& model)
    : Feature(navigator), model_(model) {
    commands_.newGame = add({"newGame", tr("&New game…"), {Qt::CTRL | Qt::Key_N}}, this,
                            &StartFeature::showNewGame);
    commands_.pastGames = add({"pastGames", tr("Past &games…"), {Qt::CTRL | Qt::Key_G}}, this,
                              &StartFeature::showPastGames);
    commands_.open =
        add({"open", tr("&Open a file…"), {Qt::CTRL | Qt::Key_O}}, this, &StartFeature::chooseFile);
    commands_.startScreen = add({"startScreen", tr("&Start screen"), {Qt::CTRL | Qt::Key_W}},
                                &navigator, &Navigator::showStart);

    const StartPage& page = navigator.page<StartPage>(model);
    connect(&page, &StartPage::resumeWanted, this, &StartFeature::resumeGame);
    connect(&page, &StartPage::usualGameWanted, this, &StartFeature::showUsualGame);
    connect(&page, &StartPage::newGameWanted, commands_.newGame, &QAction::trigger);
    connect(&page, &StartPage::pastGamesWanted, commands_.pastGames, &QAction::trigger);
    connect(&page, &StartPage::lessonWanted, this, &StartFeature::lessonWanted);
    connect(&page, &StartPage::practiceWanted, this, &StartFeature::practiceWanted);
    connect(&page, &StartPage::languageWanted, this, &StartFeature::languageWanted);
    connect(&page, &StartPage::classroomWanted, this, &StartFeature::classroomWanted);
}

Page& StartFeature::page() const {
    return *navigator().find<StartPage>();
}

void StartFeature::showUsualGame() {
    navigator().dialogs().open<UsualGameDialog>(model_.settings());
}

void StartFeature::showNewGame() {
    if (navigator().dialogs().isOnTop<NewGameDialog>()) {
        return;
    }
    // Two friends who began from the start screen will want to play each other again.
    const GameChoice friends = model_.settings().choiceForFriends();
    const Controller& controller = model_.controller();
    const bool friendsPlay = controller.hasGame() && areRivals(friends.setup) &&
                             controller.match().setup().seats == friends.setup.seats;
    proposeGame(friendsPlay ? friends : model_.settings().lastChoice());
}

void StartFeature::proposeGame(const GameChoice& proposal) {
    navigator().dialogs().dismissAll();
    navigator().dialogs().open<NewGameDialog>(model_, proposal);
}

void StartFeature::showPastGames() {
    navigator().dialogs().dismissAll();
    connect(navigator().dialogs().open<PastGamesDialog>(model_), &PastGamesDialog::chosen, this,
            &StartFeature::resumeGame);
}

void StartFeature::chooseFile() {
    chooseFileToOpen(navigator(), tr("Open a game"), recordFiles(),
                     [this](const QString& path) { openFile(path); });
}

void StartFeature::openFile(const QString& path) {
    load(path, &AppModel::open);
}

void StartFeature::resumeGame(const QString& path) {
    if (path.isEmpty()) {
        navigator().showGame();
    } else {
        load(path, &AppModel::resume);
    }
}

void StartFeature::load(const QString& path, void (AppModel::*how)(const QString&)) {
    try {
        (model_.*how)(path);
        navigator().showGame();
    } catch (const InputError& error) {
        navigator().showMessage(tr("That file cannot be opened"),
                                QFileInfo(path).fileName() + "\n\n" + errorText(error));
    }
}

}  // namespace vimanam
