#include <QDate>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/navigation/file_chooser.h"
#include "gui/window/menus.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class GameMenu {
    Q_DECLARE_TR_FUNCTIONS(GameMenu)

public:
    static void open(Navigator& shell) {
        chooseFileToOpen(shell, tr("Open a game"), recordFiles(),
                         [&shell](const QString& path) { shell.openFile(path); });
    }

    static void saveAs(Navigator& shell) {
        chooseFileToSave(
            shell, tr("Save the game"),
            {recordFiles(), tr("Game %1").arg(QDate::currentDate().toString(Qt::ISODate)),
             [match = shell.model().controller().match()](const QString& path) {
                 return saveRecord(path, match);
             },
             reportIn(shell.gamePage().notices())});
    }
};

}  // namespace

void wireGameMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    AppModel& model = shell.model();
    const auto on = [&shell](const QAction* action, auto act) {
        QObject::connect(action, &QAction::triggered, &shell, act);
    };
    on(form.newGame, &Navigator::showNewGame);
    on(form.rematch, [&model] { model.start(rematchChoice(model.controller().match())); });
    on(form.players, &Navigator::showPlayers);
    on(form.pastGames, &Navigator::showPastGames);
    on(form.open, [&shell] { GameMenu::open(shell); });
    on(form.saveAs, [&shell] { GameMenu::saveAs(shell); });
    on(form.startScreen, &Navigator::showStart);
    on(form.quit, [&shell] { shell.window()->close(); });
    keepUpdated(shell, [&form, &shell] {
        for (QAction* const action : {form.rematch, form.players, form.saveAs}) {
            action->setEnabled(shell.isPlaying());
        }
    });
}

}  // namespace vimanam
