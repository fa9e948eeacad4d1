#include "gui/print/print_feature.h"

#include "app/wording/sentences.h"
#include "gui/lab/lab_page.h"
#include "gui/navigation/file_chooser.h"
#include "gui/print/position_picture.h"
#include "gui/print/print_dialog.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class PaperMenu {
    Q_DECLARE_TR_FUNCTIONS(PaperMenu)

public:
    /// It begins from the game and the class in hand.
    static void showPrinting(Navigator& shell) {
        if (qobject_cast<PrintDialog*>(shell.dialogs().top()) != nullptr) {
            return;
        }
        const Controller& controller = shell.model().controller();
        Handout handout{controller.hasGame() ? controller.match().setup()
                                             : shell.model().settings().lastChoice().setup};
        if (QLocale().measurementSystem() == QLocale::ImperialUSSystem) {
            handout.paper = QPageSize::Letter;
        }
        if (auto* const lab = shell.window()->findChild<LabPage*>()) {
            const ShellClass& now = lab->book().current();
            handout.name = QString::fromStdString(now.name);
            handout.shells = now.shells;
            handout.throwsAsked = now.throwsAsked;
            handout.kind = lab->isVisible() ? Handout::Kind::TallyPage : Handout::Kind::BoardPage;
        }
        shell.dialogs().dismissAll();
        shell.dialogs().open<PrintDialog>(shell, handout);
    }

    static void exportPosition(Navigator& shell, const FileKind& kind) {
        const Controller& controller = shell.model().controller();
        const ExportedPicture picture =
            positionPicture(controller.match(), controller.shown(), Look::of(shell.window()));
        chooseFileToSave(shell, tr("Save a picture of the board"),
                         {kind, tr("Position"),
                          [picture](const QString& path) { return savePicture(path, picture); },
                          reportIn(shell.gamePage().notices())});
    }
};

}  // namespace

void wirePaperMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    QAction* const print = form.classroomMenu->addAction(PaperMenu::tr("&Print or save as PDF…"));
    print->setObjectName("printHandouts");
    print->setShortcut(QKeySequence::Print);
    QObject::connect(print, &QAction::triggered, &shell,
                     [&shell] { PaperMenu::showPrinting(shell); });

    auto* const pictures = new QMenu(PaperMenu::tr("Save a p&icture of the board"), form.gameMenu);
    const QList<QAction*> actions = form.gameMenu->actions();
    form.gameMenu->insertMenu(actions.value(actions.indexOf(form.saveAs) + 1), pictures);
    const auto offer = [&](const QString& text, const FileKind& kind) {
        QAction* const action = pictures->addAction(text);
        action->setObjectName(kind.suffix + "Position");
        QObject::connect(action, &QAction::triggered, &shell,
                         [&shell, kind] { PaperMenu::exportPosition(shell, kind); });
    };
    offer(PaperMenu::tr("As &PNG, for slides and documents…"),
          {PaperMenu::tr("PNG pictures"), "png"});
    offer(PaperMenu::tr("As &SVG, sharp at any size…"), {PaperMenu::tr("SVG drawings"), "svg"});
    keepUpdated(shell, [pictures, &shell] { pictures->setEnabled(shell.isPlaying()); });
}

}  // namespace vimanam
