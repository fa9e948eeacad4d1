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
}

void Application::speak(const QString& chosen) {
    const QLocale system = QLocale::system();
    const QString code = languageFor(chosen, system.uiLanguages());
    QLocale::setDefault(localeFor(code, system));
    removeTranslator(&translation_);
    removeTranslator(&qtTranslation_);
    // Qt drops the territory again if no file has it.
    const QString suffix = system.name().startsWith(code + '_') ? system.name() : code;
    for (const QString& folder :
         {Folders::standard().data + "/translations", QString(":/translations")}) {
        if (translation_.load("vimanam_" + suffix, folder)) {
            if (qtTranslation_.load("qtbase_" + suffix,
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
