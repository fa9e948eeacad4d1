#include <iostream>

#include "app/app_model.h"
#include "gui/window/application.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"

namespace {

constexpr int mistakeStatus = 2;

/// Read before the window system is needed, so that --help and mistakes work without a display.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication reader(argc, argv);
    return QCoreApplication::arguments();
}

int play(int argc, char** argv) {
    using namespace vimanam;
    Launch launch;
    try {
        launch = parseLaunch(argumentsOf(argc, argv));
    } catch (const InputError& error) {
        std::cerr << "vimanam: " << error.what() << '\n';
        return mistakeStatus;
    }
    if (!launch.printout.isEmpty()) {
        std::cout << launch.printout.toStdString();
        return 0;
    }
    const Application application(argc, argv);
    AppModel model(Folders::standard());
    MainWindow window(model);
    applyLaunch(launch, window);
    window.show();
    return Application::exec();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return play(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "vimanam: " << error.what() << '\n';
        return 1;
    }
}
