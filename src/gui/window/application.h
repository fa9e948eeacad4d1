#pragma once

#include <QApplication>
#include <QTranslator>

#include "app/wording/language.h"
#include "app/wording/sentences.h"
#include "gui/window/pointer_guard.h"

namespace vimanam {

/// What holds for every window: the program's name, its widget style, its fonts, its language and
/// the guard against slips of the mouse.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    /// From now on new words come in the language of this code or, with none, in the system's.
    void speak(const QString& chosen);

signals:
    /// macOS hands over a file that was double-clicked this way, and not as an argument.
    void fileOpened(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    EnglishPlurals plurals_;
    QTranslator qtTranslation_;
    Translation translation_;
    PointerGuard pointerGuard_;
};

}  // namespace vimanam
