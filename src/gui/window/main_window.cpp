#include "gui/window/main_window.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>

#include "gui/classroom/classroom_menu.h"
#include "gui/help/help_menu.h"
#include "gui/lab/lab_page.h"
#include "gui/look/look.h"
#include "gui/look/sizes.h"
#include "gui/paper/paper_menu.h"
#include "gui/window/menus.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

}  // namespace

MainWindow::MainWindow(AppModel& model)
    : model_(model), look_(new Look(this)), ui_(std::make_unique<Ui::MainWindowForm>()) {
    const QSize left = model.preferences().windowSize;
    resize((left.isValid() ? left : QSize(1440, 900))
               .boundedTo(screen()->availableSize() - QSize(0, titleBarRoom)));
    if (model.preferences().maximised) {
        setWindowState(Qt::WindowMaximized);
    }
    restyle();
    ui_->setupUi(this);
    setWindowIcon(QIcon(":/art/icon.svg"));
    setContextMenuPolicy(Qt::NoContextMenu);
    shell_ = std::make_unique<Shell>(model, *ui_->pages);
    wireGameMenu(*ui_, *shell_);
    wireMoveMenu(*ui_, *shell_);
    wireViewMenu(*ui_, *shell_);
    wireClassroomMenu(*ui_, *shell_);
    wirePaperMenu(*ui_, *shell_);
    wireHelpMenu(*ui_, *shell_);
    wireSwitches(*ui_, *shell_);
    connect(ui_->shellLab, &QAction::triggered, this, [this] { showShellLab(*shell_); });
    connect(&model.settings(), &Settings::changed, this, &MainWindow::restyle);
}

MainWindow::~MainWindow() = default;

void MainWindow::restyle() {
    const Preferences& preferences = model_.preferences();
    look_->apply(preferences.theme, textScale(preferences, size()), preferences.classroom);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    restyle();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        ui_->fullScreen->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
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
        shell_->openFile(path);
    }
}

}  // namespace vimanam
