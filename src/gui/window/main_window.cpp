#include "gui/window/main_window.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>

#include "gui/classroom/classroom_feature.h"
#include "gui/help/help_feature.h"
#include "gui/lab/lab_page.h"
#include "gui/print/print_feature.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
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
    navigator_ = std::make_unique<Navigator>(model, *ui_->pages);
    wireGameMenu(*ui_, *navigator_);
    wireMoveMenu(*ui_, *navigator_);
    wireViewMenu(*ui_, *navigator_);
    wireClassroomMenu(*ui_, *navigator_);
    wirePaperMenu(*ui_, *navigator_);
    wireHelpMenu(*ui_, *navigator_);
    wireSwitches(*ui_, *navigator_);
    connect(ui_->shellLab, &QAction::triggered, this, [this] { showShellLab(*navigator_); });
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
        navigator_->openFile(path);
    }
}

}  // namespace vimanam
