#include "gui/classroom/classroom_feature.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QToolBar>
#include <QToolButton>

#include "app/classroom/teams.h"
#include "app/wording/sentences.h"
#include "gui/classroom/clicker.h"
#include "gui/classroom/projector.h"
#include "gui/navigation/feature.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class ClassroomMenu {
    Q_DECLARE_TR_FUNCTIONS(ClassroomMenu)

public:
    static void listScreens(QMenu* menu, Projector* stage) {
        menu->clear();
        qDeleteAll(menu->findChildren<QActionGroup*>());
        auto* const group = new QActionGroup(menu);
        for (QScreen* const screen : QGuiApplication::screens()) {
            QAction* const action = group->addAction(menu->addAction(
                filled(tr("Screen &%1: %2 (%3 × %4)"),
                       {QString::number(menu->actions().size() + 1),
                        screen->name().replace('&', "&&"), QString::number(screen->size().width()),
                        QString::number(screen->size().height())})));
            action->setCheckable(true);
            action->setChecked(screen == stage->screen());
            // The screen is the context, since it may be unplugged while the menu is open.
            QObject::connect(action, &QAction::triggered, screen,
                             [stage, screen] { stage->pick(screen); });
        }
    }

    /// The lesson's controls, large and low, under the start screen and the game.
    static void addBar(const Ui::MainWindowForm& form, Navigator& shell) {
        auto* const window = qobject_cast<QMainWindow*>(shell.window());
        auto* const bar = new QToolBar(tr("Classroom"), window);
        bar->setObjectName("classroomBar");
        bar->setMovable(false);
        auto* const leave = new QAction(tr("Leave"), bar);
        leave->setObjectName("leaveClassroom");
        QObject::connect(leave, &QAction::triggered, form.classroomMode, &QAction::trigger);
        // A tool bar's own buttons would not share out its width.
        auto* const row = new QHBoxLayout(new QWidget(bar));
        row->setContentsMargins({});
        for (QAction* const action :
             {form.classGame, form.stepNumbers, form.showRisk, form.challenges,
              form.preparedPositions, form.setUpPosition, form.shellLab, leave}) {
            auto* const button = new QToolButton;
            button->setObjectName(action->objectName() + "Button");
            button->setDefaultAction(action);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            row->addWidget(button);
        }
        bar->addWidget(row->parentWidget());
        window->addToolBar(Qt::BottomToolBarArea, bar);
        keepUpdated(shell, [bar, &form, &shell] {
            const QWidget* const page = form.pages->currentWidget();
            const bool onGame = page == &shell.gamePage();
            // Other pages and dialogs need the room, but a card comes too often to move the board.
            const bool bare = shell.dialogs().top() == nullptr ||
                              (onGame && shell.model().controller().isHeld(Hold::Challenge));
            bar->setVisible(shell.model().preferences().classroom && bare &&
                            (onGame || qobject_cast<const StartPage*>(page) != nullptr));
        });
    }
};

}  // namespace

void wireClassroomMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    Settings& settings = shell.model().settings();
    auto* const stage = new Projector(*shell.window(), settings, &shell);
    bindPreference(form.classroomMode, shell, &Preferences::classroom);
    QObject::connect(form.screenMenu, &QMenu::aboutToShow, stage,
                     [&form, stage] { ClassroomMenu::listScreens(form.screenMenu, stage); });
    QObject::connect(form.classGame, &QAction::triggered, &shell, [&shell, &settings] {
        shell.proposeGame(classChoice(settings.lastChoice()));
    });
    wireBoardAids(form, shell);
    wireChallenges(form, shell);
    wirePositionPages(form, shell);
    wireGameClicker(shell);
    // The bar is made on first use.
    QObject::connect(
        form.classroomMode, &QAction::toggled, &shell,
        [&form, &shell] { ClassroomMenu::addBar(form, shell); }, Qt::SingleShotConnection);
}

}  // namespace vimanam
