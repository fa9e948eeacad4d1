#include <exception>
#include <optional>
#include <vector>

#include "app/app_model.h"
#include "app/play/preferences.h"
#include "gui/platform/console.h"
#include "gui/platform/screen_fit.h"
#include "gui/theme/sizes.h"
#include "gui/window/application.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"
#include "gui/window/window_keeper.h"

namespace vimanam {
namespace {

constexpr int mistakeStatus = 2;

/// Read before the window system is needed, so that --help and mistakes work without a display.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication reader(argc, argv);
    return QCoreApplication::arguments();
}

/// An application with its own copy of the arguments, since Qt takes out those that it knows.
class StartedApplication {
public:
    StartedApplication(int argc, char** argv) : count_(argc), arguments_(argv, argv + argc + 1) {
        const DisplayCheck check;
        application_.emplace(count_, arguments_.data());
    }

private:
    int count_;
    std::vector<char*> arguments_;
    std::optional<Application> application_;
};

int play(int argc, char** argv) {
    Launch launch;
    try {
        launch = parseLaunch(argumentsOf(argc, argv));
    } catch (const InputError& error) {
        tellFault(error.what());
        return mistakeStatus;
    }
    if (!launch.printout.isEmpty()) {
        tellAnswer(launch.printout);
        return 0;
    }
    if (!launch.pack.isEmpty()) {
        doWithoutDisplay();
    }
    std::optional<StartedApplication> application(std::in_place, argc, argv);
    if (lowerScalesToFit(smallestWindow)) {
        application.emplace(argc, argv);
    }
    hideFontWarnings();
    AppModel model(Folders::standard());
    if (!launch.language.isEmpty()) {
        model.settings().changeForNow(
            [&launch](Preferences& now) { now.language = launch.language; });
    }
    if (!launch.pack.isEmpty()) {
        qobject_cast<Application*>(qApp)->speak(model.preferences().language);
        const std::optional<QString> failure = writePack(launch, model.classBook());
        if (failure) {
            tellFault(launch.pack + ": " + *failure);
        }
        return failure ? 1 : 0;
    }
    const WindowKeeper keeper(model);
    applyLaunch(launch, keeper.window());
    keeper.window().show();
    return Application::exec();
}

}  // namespace
}  // namespace vimanam

int main(int argc, char** argv) {
    try {
        return vimanam::play(argc, argv);
    } catch (const std::exception& error) {
        vimanam::tellFault(error.what());
        return 1;
    }
}
