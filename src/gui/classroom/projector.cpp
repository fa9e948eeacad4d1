#include "gui/classroom/projector.h"

#include <QGuiApplication>
#include <QWindow>

#include <algorithm>

#include "gui/platform/screen_fit.h"

namespace vimanam {
namespace {

/// The rectangle, moved and shrunk no more than it must be to lie in the area.
QRect keptInside(QRect rectangle, const QRect& area) {
    rectangle.setSize(rectangle.size().boundedTo(area.size()));
    rectangle.moveTo(
        std::clamp(rectangle.x(), area.x(), area.x() + area.width() - rectangle.width()),
        std::clamp(rectangle.y(), area.y(), area.y() + area.height() - rectangle.height()));
    return rectangle;
}

}  // namespace

Projector::Projector(QWidget& window, Settings& settings) : window_(window), settings_(settings) {
    connect(&settings, &Settings::changed, this, &Projector::follow);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Projector::watch);
    // Queued, since the system moves windows itself first.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Projector::rescue,
            Qt::QueuedConnection);
    for (const QScreen* const each : QGuiApplication::screens()) {
        watch(each);
    }
}

void Projector::watch(const QScreen* screen) const {
    connect(screen, &QScreen::geometryChanged, this, &Projector::rescue, Qt::QueuedConnection);
}

QScreen* Projector::screen() const {
    return picked_ ? picked_.data() : window_.screen();
}

void Projector::pick(QScreen* screen) {
    picked_ = screen;
    place(screen, window_.normalGeometry(), window_.windowState());
}

void Projector::follow() {
    if (settings_.preferences().classroom == before_.has_value()) {
        return;
    }
    ThemeName theme = ThemeName::Projector;
    if (const std::optional<Before> before = std::exchange(before_, std::nullopt)) {
        awake_.reset();
        // Colours that were chosen during the lesson stay.
        const ThemeName chosen = settings_.preferences().theme;
        theme = chosen == ThemeName::Projector ? before->theme : chosen;
        QScreen* const home = QGuiApplication::screenAt(before->geometry.center());
        place(home != nullptr ? home : window_.screen(), before->geometry, before->state);
    } else {
        const QRect normal =
            window_.normalGeometry().isValid() ? window_.normalGeometry() : window_.geometry();
        awake_.emplace();
        before_ = {normal, window_.windowState(), settings_.preferences().theme};
        place(screen(), normal, Qt::WindowFullScreen);
    }
    settings_.changeForNow([theme](Preferences& now) { now.theme = theme; });
}

void Projector::rescue() {
    QScreen* const target = before_ ? screen() : window_.screen();
    if (target == nullptr) {
        return;
    }
    const bool stranded = window_.isFullScreen() ? window_.geometry() != target->geometry()
                                                 : !target->geometry().contains(window_.geometry());
    if (stranded) {
        place(target, window_.normalGeometry(), window_.windowState());
    }
}

void Projector::place(QScreen* screen, QRect geometry, Qt::WindowStates state) {
    if (!canPlaceWindows()) {
        window_.setWindowState(state);
        return;
    }
    // A window manager will not move a window that is full screen or maximised.
    window_.setWindowState(Qt::WindowNoState);
    if (QWindow* const handle = window_.windowHandle()) {
        handle->setScreen(screen);
    }
    window_.setGeometry(state.testFlag(Qt::WindowFullScreen)
                            ? screen->geometry()
                            : keptInside(geometry, screen->availableGeometry()));
    window_.setWindowState(state);
}

}  // namespace vimanam
