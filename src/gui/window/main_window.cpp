#include "gui/window/main_window.h"

#include <QCloseEvent>
#include <QDir>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QToolBar>

#include "app/wording/sentences.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/navigation/save_notices.h"
#include "gui/platform/screen_fit.h"
#include "gui/theme/sizes.h"
#include "gui/window/application.h"
#include "gui/window/classroom_bar.h"
#include "gui/window/corner_switches.h"
#include "gui/window/features.h"
#include "gui/window/key_router.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

/// Puts the groups in the menu, with a line between each and the next.
void fillMenu(QMenu* menu, const QList<QList<QAction*>>& groups) {
    for (const QList<QAction*>& group : groups) {
        if (!menu->isEmpty()) {
            menu->addSeparator();
        }
        menu->addActions(group);
    }
}

}  // namespace

MainWindow::MainWindow(AppModel& model)
    : model_(model),
      quit_(addCommand(this, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, this, &QWidget::close)),
      fullScreen_(addCommand(this,
                             {.name = "fullScreen",
                              .text = tr("F&ull screen"),
                              .keys = {Qt::Key_F11},
                              .checkable = true},
                             this, &MainWindow::toggleFullScreen)),
      ui_(std::make_unique<Ui::MainWindowForm>()) {
    const QSize left = model.preferences().windowSize;
    setMinimumSize(smallestWindow);
    fitOnScreen(*this, left.isValid() ? left : QSize(1440, 900));
    if (model.preferences().maximised) {
        setWindowState(Qt::WindowMaximized);
    }
    restyle();
    ui_->setupUi(this);
    setWindowIcon(QIcon(":/art/icon.svg"));
    setContextMenuPolicy(Qt::NoContextMenu);
    navigator_ = std::make_unique<Navigator>(model.controller(), model.settings(), *ui_->pages);
    features_ = std::make_unique<Features>(*navigator_, model, *ui_->menuBar);
    keys_ = std::make_unique<KeyRouter>(*navigator_, model.settings());
    layOutMenus();
    layOutBars();
    navigator_->begin(features_->start.page(), features_->play.page());
    connect(&model.settings(), &Settings::changed, this, &MainWindow::restyle);
    connect(qobject_cast<Application*>(qApp), &Application::fileOpened, &features_->start,
            &StartFeature::openFile);
}

MainWindow::~MainWindow() {
    // Widgets answer to being hidden, so that must come while the features and the look are here.
    hide();
}

void MainWindow::layOutMenus() {
    const auto& start = features_->start.commands();
    const auto& play = features_->play.commands();
    const auto& classroom = features_->classroom.commands();
    const auto& print = features_->print.commands();
    const auto& choose = features_->preferences.commands();
    const auto& help = features_->help.commands();
    fillMenu(ui_->gameMenu,
             {{start.newGame, play.rematch, play.players},
              {start.pastGames, start.open, play.saveAs, print.pictures->menuAction()},
              {features_->practise.commands().practise, help.results, choose.preferences},
              {start.startScreen, quit_}});
    fillMenu(ui_->moveMenu, {{play.throwDice, play.hint, play.undo, play.redo, play.correctThrow},
                             {choose.automaticThrows, choose.automaticMoves},
                             {play.pause, play.handOver, play.resign}});
    fillMenu(ui_->viewMenu,
             {{choose.speeds->menuAction(), choose.themes->menuAction(), choose.moveGuides,
               choose.routeArrows, choose.winChances, choose.throwTable},
              {choose.language, choose.sound, choose.largerText, choose.reducedMotion},
              {play.stepBack, play.stepForward, play.toFirst, play.toLatest},
              {play.readBoard, features_->review.commands().review, play.fairness},
              {fullScreen_}});
    fillMenu(
        ui_->classroomMenu,
        {{features_->teach.commands().classroomScreen, classroom.classroomMode,
          classroom.screens->menuAction(), classroom.classGame},
         {classroom.stepNumbers, classroom.squareLetters, classroom.showRisk, classroom.wholeTurn},
         {classroom.challenges, classroom.cards, classroom.ownCards, classroom.pasteCards,
          classroom.standardCards},
         {classroom.preparedPositions, classroom.setUpPosition},
         {features_->lab.commands().shellLab, print.print}});
    fillMenu(ui_->helpMenu,
             {{help.howToPlay, features_->learn.commands().lessons->menuAction(), help.keys},
              {help.heritage, help.teaching, help.about}});
}

void MainWindow::layOutBars() {
    const auto& classroom = features_->classroom.commands();
    const auto& choose = features_->preferences.commands();
    (new CornerSwitches(choose.throwTable, choose.sound, *navigator_, this))->putIn(*this);
    addToolBar(Qt::BottomToolBarArea,
               new ClassroomBar({features_->teach.commands().classroomScreen, classroom.classGame,
                                 classroom.stepNumbers, classroom.showRisk, classroom.challenges,
                                 classroom.preparedPositions, classroom.setUpPosition,
                                 features_->lab.commands().shellLab, classroom.leave},
                                *navigator_, model_.controller(), model_.settings()));
    addToolBar(Qt::BottomToolBarArea, features_->teach.strip());
}

void MainWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::restyle() {
    const Preferences& preferences = model_.preferences();
    look().apply(preferences.theme, textScale(preferences, size()), preferences.classroom);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    restyle();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        fullScreen_->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::askBeforeLosingWork() {
    navigator_->dialogs().dismissAll();
    navigator_->dialogs().open<MessageDialog>(MessageDialog::Content{
        tr("Quit without saving?"),
        sentences({model_.saver().trouble(), tr("If you quit now, the latest changes are lost."),
                   savingAdvice(model_.saver())}) +
            "\n\n" +
            filled(tr("Games and classes are kept in %1"),
                   {QDir::toNativeSeparators(model_.folders().data)}),
        tr("Quit anyway"), [this] {
            mayLoseWork_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        }});
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!model_.saver().flush() && !mayLoseWork_) {
        event->ignore();
        askBeforeLosingWork();
        return;
    }
    if (!isFullScreen()) {
        model_.settings().change([this](Preferences& preferences) {
            preferences.maximised = isMaximized();
            preferences.windowSize = isMaximized() ? preferences.windowSize : size();
        });
    }
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QString path = droppedFile(*event); !path.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        features_->openDropped(path);
    }
}

}  // namespace vimanam
