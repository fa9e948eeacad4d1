#include "gui/window/window_keeper.h"

#include <QByteArray>
#include <QGuiApplication>

#include "app/app_model.h"
#include "app/play/preferences.h"
#include "app/storage/settings.h"
#include "gui/navigation/navigator.h"
#include "gui/window/application.h"
#include "gui/window/features.h"

namespace vimanam {

WindowKeeper::WindowKeeper(AppModel& model) : model_(model) {
    build();
    // Queued, since the change comes from a button of the window that is to go.
    connect(&model.settings(), &Settings::changed, this, &WindowKeeper::followLanguage,
            Qt::QueuedConnection);
}

WindowKeeper::~WindowKeeper() = default;

void WindowKeeper::build() {
    language_ = model_.preferences().language;
    qobject_cast<Application*>(qApp)->speak(language_);
    window_ = std::make_unique<MainWindow>(model_);
}

void WindowKeeper::followLanguage() {
    if (model_.preferences().language == language_) {
        return;
    }
    const bool wasAtGame = model_.controller().hasGame() && !window_->navigator().isAtStart() &&
                           !window_->navigator().goesBackToHub();
    const bool hadCards = window_->features().classroom.commands().challenges->isChecked();
    const bool wasClassroom = model_.preferences().classroom;
    model_.settings().changeForNow([](Preferences& now) { now.classroom = false; });
    const QByteArray geometry = window_->saveGeometry();

    const bool quits = QGuiApplication::quitOnLastWindowClosed();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    window_.reset();
    build();
    model_.controller().startOver();
    wasAtGame ? window_->navigator().showGame() : window_->navigator().showStart();
    window_->restoreGeometry(geometry);
    model_.settings().changeForNow(
        [wasClassroom](Preferences& now) { now.classroom = wasClassroom; });
    if (hadCards) {
        window_->features().classroom.commands().challenges->trigger();
    }
    window_->show();
    QGuiApplication::setQuitOnLastWindowClosed(quits);
}

}  // namespace vimanam
