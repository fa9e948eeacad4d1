#pragma once

#include <QString>
#include <QtGlobal>

// What the program says when it has no window to say it in.
namespace vimanam {

/// False if nobody would see what is printed, as on Windows unless the output is redirected.
[[nodiscard]] bool hasConsole();

/// Prints the text, or with no console shows it in the system's message box.
void tellAnswer(const QString& text);

/// The same for a fault, which goes to the error stream as one line.
void tellFault(const QString& sentence);

/// For work that opens no window, before the application is made: lets it run with no display.
void doWithoutDisplay();

/// From now on, Qt does not warn each time it passes over a font that lacks a script.
void hideFontWarnings();

/// While it lives, a failure to reach the desktop ends the program with a sentence and status 1,
/// where Qt would abort. Make one around the making of the application.
class DisplayCheck {
public:
    DisplayCheck();
    ~DisplayCheck();
    Q_DISABLE_COPY_MOVE(DisplayCheck)

private:
    QtMessageHandler usualHandler_;
};

}  // namespace vimanam
