#include "gui/platform/console.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdlib>
#include <iostream>
#include <utility>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace vimanam {
namespace {

class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

/// What Qt has said during a DisplayCheck. A message handler can be given no state of its own.
QStringList heldWarnings;

bool lacksDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return false;
#else
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

void holdUnlessFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    if (type != QtFatalMsg) {
        heldWarnings << text;
        return;
    }
    tellFault(lacksDisplay()
                  ? Console::tr("There is no display to open a window on, so start the game from "
                                "a desktop, or use vimanam-cli here.")
                  : Console::tr("The window cannot be opened. Qt says: %1")
                        .arg(heldWarnings.value(0, text).simplified()));
    std::_Exit(EXIT_FAILURE);
}

}  // namespace

bool hasConsole() {
#ifdef Q_OS_WIN
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
#else
    return true;
#endif
}

void tellAnswer(const QString& text) {
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Vimanam", MB_ICONINFORMATION);
        return;
    }
#endif
    std::cout << text.toStdString();
}

void tellFault(const QString& sentence) {
#ifdef Q_OS_WIN
    if (!hasConsole()) {
        MessageBoxW(nullptr, sentence.toStdWString().c_str(),
                    Console::tr("Vimanam cannot start").toStdWString().c_str(), MB_ICONERROR);
        return;
    }
#endif
    std::cerr << "vimanam: " << sentence.toStdString() << '\n';
}

void doWithoutDisplay() {
    if (lacksDisplay()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

void hideFontWarnings() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains("OpenType support missing")) {
                usual(type, context, text);
            }
        });
}

DisplayCheck::DisplayCheck() : usualHandler_(qInstallMessageHandler(holdUnlessFatal)) {}

DisplayCheck::~DisplayCheck() {
    qInstallMessageHandler(usualHandler_);
    for (const QString& warning : std::exchange(heldWarnings, {})) {
        qWarning("%s", qUtf8Printable(warning));
    }
}

}  // namespace vimanam
