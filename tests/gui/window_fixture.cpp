#include "gui/window_fixture.h"

#include <QAction>
#include <QLabel>
#include <QTest>
#include <QThread>

#include "core/notation.h"
#include "gui/board/dice_mat.h"
#include "gui/board/piece_layout.h"
#include "gui/window/launch.h"

namespace vimanam {

void WindowTest::launch(const QString& flags) {
    quit();
    model = std::make_unique<AppModel>(Folders{home.filePath("data"), home.filePath("settings")});
    if (!asNewcomer) {
        model->settings().changeForNow(
            [](Preferences& now) { now.automation.forcedMoves = false; });
    }
    window = std::make_unique<MainWindow>(*model);
    window->resize(1024, 768);
    applyLaunch(
        parseLaunch(QString("vimanam --speed instant " + flags).split(' ', Qt::SkipEmptyParts)),
        *window);
    window->show();
    window->activateWindow();
    waitUntil([this] { return window->isActiveWindow(); });
}

void WindowTest::quit() {
    window.reset();
    model.reset();
}

void WindowTest::launchAt(const QString& rules, const QString& position, int thrown,
                          const QString& players) {
    launch();
    const QString flags =
        "vimanam --players " + players + " --rules " + QString(rules).replace(" ", " --set ");
    vimanam::Setup setup = parseLaunch(flags.split(' ')).choice.value().setup;
    setup.start = parsePosition(*setup.rules.build(), position.toStdString());
    Match prepared(setup);
    if (thrown >= 0) {
        prepared.play(Toss{Throw{thrown}});
    }
    controller().begin(prepared);
    settle();
}

std::string WindowTest::positionNow() const {
    return positionText(match().rules(), match().state().position);
}

std::string WindowTest::textOf(const QString& name) const {
    return find<QLabel>(name)->text().toStdString();
}

void WindowTest::waitUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(120'000);
    while (!condition()) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("the window is stuck");
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::usleep(100);
    }
}

void WindowTest::settle() const {
    waitUntil([this] {
        const Phase phase = controller().phase();
        return phase != Phase::Deciding && phase != Phase::Showing && phase != Phase::Thinking;
    });
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void WindowTest::press(int key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window->windowHandle(), static_cast<Qt::Key>(key), modifiers);
}

void WindowTest::click(const QWidget* widget) const {
    QCoreApplication::processEvents();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(window.get(), widget->rect().center()));
}

void WindowTest::clickBoard(QPointF point) const {
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      board().mapTo(window.get(), point.toPoint()));
}

void WindowTest::dragOnBoard(QPointF from, QPointF to) const {
    const auto inWindow = [this](QPointF point) {
        return board().mapTo(window.get(), point.toPoint());
    };
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, inWindow(from));
    QTest::mouseMove(window->windowHandle(), inWindow((from + to) / 2));
    QTest::mouseMove(window->windowHandle(), inWindow(to));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, inWindow(to));
}

void WindowTest::choose(const QString& action) const {
    auto* const found = window->findChild<QAction*>(action);
    if (found == nullptr || !found->isEnabled()) {
        throw std::runtime_error("no enabled action is called " + action.toStdString());
    }
    found->trigger();
}

QPointF WindowTest::pointOf(Piece piece) const {
    const Position& position = controller().shownState().position;
    return board().scene().view.map(
        stackFor(match().rules(), position, piece, position.at(piece)).centre);
}

QPointF WindowTest::pointOfStep(Seat seat, int step) const {
    const Scene scene = board().scene();
    return scene.view.map(scene.squareAt(seat, step).centre);
}

void WindowTest::expectSceneEqualsModel() const {
    Frame expected = restingFrame(match(), controller().shown());
    EXPECT_TRUE(gamePage().panel().mat().frame() == expected.dice);
    expected.dice = {};
    EXPECT_TRUE(board().frame() == expected);
}

}  // namespace vimanam
