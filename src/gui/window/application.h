#pragma once

#include <QApplication>
#include <QTranslator>

#include "app/wording/sentences.h"
#include "gui/window/pointer_guard.h"

namespace vimanam {

/// What holds for every window: the program's name, its widget style, its language and the guard
/// against slips of the mouse.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

private:
    EnglishPlurals plurals_;
    QTranslator qtTranslation_;
    QTranslator translation_;
    PointerGuard pointerGuard_;
};

}  // namespace vimanam
