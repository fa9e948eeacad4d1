#include "gui/window/application.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QPixmapCache>

#include "app/app_model.h"
#include "gui/input/keys.h"

namespace vimanam {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setApplicationName("vimanam");
    setApplicationVersion(VIMANAM_VERSION);
    setDesktopFileName("vimanam");
    setStyle("Fusion");
    // Only Qt's small icons would go there. Each new dialog adds copies under new keys, and Qt 6.4
    // never frees a key.
    QPixmapCache::setCacheLimit(0);
    installTranslator(&plurals_);
    for (const QString& folder :
         {Folders::standard().data + "/translations", QString(":/translations")}) {
        if (translation_.load(QLocale(), "vimanam", "_", folder)) {
            if (qtTranslation_.load(QLocale(), "qtbase", "_",
                                    QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
                installTranslator(&qtTranslation_);
            }
            installTranslator(&translation_);
            break;
        }
    }
}

bool Application::isUnmarkedRepeat(const QKeyEvent& key) {
    // X11 repeats a key as a release and a press at one instant, and Qt does not always see the
    // pair.
    const std::pair<quint32, quint64> moment(key.nativeScanCode(), key.timestamp());
    if (key.type() == QEvent::KeyRelease) {
        lastReleased_ = moment;
        return false;
    }
    return !key.isAutoRepeat() && key.nativeScanCode() != 0 && moment == lastReleased_;
}

bool Application::notify(QObject* receiver, QEvent* event) {
    if (receiver->isWindowType() &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)) {
        if (const auto& key = *static_cast<QKeyEvent*>(event); isUnmarkedRepeat(key)) {
            QKeyEvent repeat(key.type(), key.key(), key.modifiers(), key.text(), true);
            return QApplication::notify(receiver, &repeat);
        }
    }
    if (event->type() == QEvent::MouseButtonPress && receiver->isWidgetType()) {
        lastPressed_ = receiver;
    }
    if (event->type() == QEvent::MouseButtonDblClick && receiver != lastPressed_ &&
        qobject_cast<QAbstractButton*>(receiver) != nullptr) {
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const auto* const press = static_cast<QKeyEvent*>(event);
        auto* const button = qobject_cast<QAbstractButton*>(receiver);
        // Enter never unticks. On a choice that is made it goes on to the sheet, and accepts that.
        if (button != nullptr && !button->isChecked() && isEnterKey(press->key())) {
            if (!press->isAutoRepeat()) {
                button->click();
            }
            return true;
        }
    }
    return QApplication::notify(receiver, event);
}

}  // namespace vimanam
