// The window's start time, frame time, idle processor use and memory. It needs a display.

#include <benchmark/benchmark.h>

#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>
#include <QWindow>

#include <chrono>
#include <cstdio>
#include <ctime>

#include "games/catalogue.h"
#include "gui/play/game_page.h"
#include "gui/window/application.h"
#include "gui/window/features.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"

namespace vimanam {
namespace {

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The program as main() puts it together, on screen and painted.
struct Running {
    Running(const QString& home, const QString& flags) : model({home, home}), window(model) {
        applyLaunch(parseLaunch(("vimanam " + flags).split(' ', Qt::SkipEmptyParts)), window);
        window.resize(1920, 1080);
        window.show();
        while (!window.windowHandle()->isExposed()) {
            runFor(1);
        }
        window.repaint();
    }

    AppModel model;
    MainWindow window;
};

double peakMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').front().toDouble() / 1024;
}

void fillWithGames(const QString& home, int count) {
    AppModel model({home, home});
    model.start({Setup(RuleSet(catalogue(), "classic"))});
    model.controller().playOut();
    for (int game = 1; game < count; ++game) {
        QFile::copy(model.autosaver().path(), model.store().freshPath());
    }
}

/// From asking for a new process until it has painted its first window.
void start(benchmark::State& state, const QString& flags, int storedGames) {
    const QTemporaryDir home;
    fillWithGames(home.path(), storedGames);
    for ([[maybe_unused]] auto round : state) {
        const auto asked = std::chrono::steady_clock::now();
        QProcess child;
        child.start(Application::applicationFilePath(), {"--first-frame", home.path(), flags});
        if (!child.waitForReadyRead()) {
            state.SkipWithError("no window appeared");
        }
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - asked).count());
        child.waitForFinished();
    }
}

/// A move paints only the board again. A new theme or an uncovered window paints everything.
enum class Part : std::uint8_t { Board, Window };

/// A part painted and sent to the display, with a piece in the air in mid-game.
void frame(benchmark::State& state, Part part, const QString& flags) {
    const QTemporaryDir home;
    Running running(home.path(), flags);
    Controller& controller = running.model.controller();
    controller.playOut();
    int index = controller.match().cursor() / 2;
    while (!happened(controller.match().eventsOf(index), Event::Kind::Moved)) {
        ++index;
    }
    running.window.navigator().dialogs().dismissAll();
    controller.browse(index);
    runFor(100);
    const Match& match = controller.match();
    const Timeline timeline(match.rules(),
                            {{},
                             match.stateAt(index),
                             match.action(index),
                             match.eventsOf(index),
                             match.stateAt(index + 1)},
                            restingFrame(match, index));
    BoardView& board = running.window.navigator().find<GamePage>()->board();
    QWidget* const painted = part == Part::Board ? &board : board.window();
    int time = 0;
    for ([[maybe_unused]] auto round : state) {
        time = (time + 16) % timeline.duration();
        board.setFrame(timeline.at(time));
        painted->repaint();
    }
    state.counters["peak_MB"] = peakMegabytes();
}

/// One second of waiting for a person to throw, after an animation.
void waiting(benchmark::State& state) {
    const QTemporaryDir home;
    Running running(home.path(), "--players human,human");
    runFor(100);
    running.model.controller().throwDice();
    runFor(2000);
    const std::clock_t before = std::clock();
    for ([[maybe_unused]] auto round : state) {
        runFor(1000);
    }
    state.counters["cpu_ms_per_s"] =
        benchmark::Counter(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
                           benchmark::Counter::kAvgIterations);
}

void pastGames(benchmark::State& state) {
    const QTemporaryDir home;
    fillWithGames(home.path(), 2000);
    Running running(home.path(), {});
    for ([[maybe_unused]] auto round : state) {
        running.window.features().start.commands().pastGames->trigger();
        running.window.repaint();
    }
}

constexpr const char* familyFlags = "--rules family --players human,human --seed 1";
constexpr const char* amdavadFlags = "--rules amdavad --players human,human,human,human --seed 1";
constexpr const char* coilFlags =
    "--rules coil --set length=100 --seed 1 --players human,human,human,human,human,human";

BENCHMARK_CAPTURE(start, first_screen, "", 1)->UseManualTime()->Iterations(8);
BENCHMARK_CAPTURE(start, first_screen_2000_games, "", 2000)->UseManualTime()->Iterations(8);
BENCHMARK_CAPTURE(start, board, "--players human,casual", 1)->UseManualTime()->Iterations(8);
BENCHMARK_CAPTURE(frame, board_family, Part::Board, familyFlags);
BENCHMARK_CAPTURE(frame, board_amdavad, Part::Board, amdavadFlags);
BENCHMARK_CAPTURE(frame, board_coil, Part::Board, coilFlags);
BENCHMARK_CAPTURE(frame, window_family, Part::Window, familyFlags);
BENCHMARK_CAPTURE(frame, window_amdavad, Part::Window, amdavadFlags);
BENCHMARK_CAPTURE(frame, window_coil, Part::Window, coilFlags);
BENCHMARK(waiting)->Iterations(3);
BENCHMARK(pastGames)->Iterations(5);

}  // namespace
}  // namespace vimanam

int main(int argc, char** argv) {
    const vimanam::Application application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments();
        words.value(1) == "--first-frame") {
        const vimanam::Running running(words.value(2), words.value(3));
        std::puts("painted");
        return std::fflush(stdout);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
