#include "gui/window/application.h"

#include <QFileOpenEvent>
#include <QLibraryInfo>
#include <QPixmapCache>
#include <QStyleHints>

#include "app/app_model.h"
#include "gui/platform/bundled_fonts.h"

namespace vimanam {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setApplicationName("vimanam");
    setApplicationVersion(VIMANAM_VERSION);
    setDesktopFileName("vimanam");
    setStyle("Fusion");
    addBundledFonts(applicationDirPath() + "/fonts");
    // By default macOS tabs only to text boxes and lists.
    styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    // Only Qt's small icons would go there. Each new dialog adds copies under new keys, and Qt 6.4
    // never frees a key.
    QPixmapCache::setCacheLimit(0);
    installEventFilter(&pointerGuard_);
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

bool Application::event(QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        emit fileOpened(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    return QApplication::event(event);
}

}  // namespace vimanam
