#include "gui/platform/screen_fit.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStringList>
#include <QWidget>
#include <QWindow>

#include <algorithm>
#include <cmath>

namespace vimanam {
namespace {

/// The part of a screen's scale that is not the screen's own factor in Qt, and so stays when that
/// is replaced. On Wayland and macOS the system scales, and Qt's factor is 1.
double scaleBesideFactor(const QScreen& screen) {
    const QString platform = QGuiApplication::platformName();
    if (platform.startsWith("wayland") || platform == "cocoa") {
        return screen.devicePixelRatio();
    }
    const double overall = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    return overall > 0 ? overall : 1;
}

}  // namespace

double scaleThatFits(double scale, QSize room, QSize least) {
    const QSizeF inside = room.shrunkBy(usualFrame);
    const double share = std::min(inside.width() / least.width(), inside.height() / least.height());
    if (share >= 1 || scale <= 1) {
        return scale;
    }
    constexpr double step = 0.25;
    return std::max(1.0, std::floor(scale * share / step) * step);
}

bool lowerScalesToFit(QSize least) {
    QStringList factors;
    for (const QScreen* const screen : QGuiApplication::screens()) {
        const double now = screen->devicePixelRatio();
        if (const double lower = scaleThatFits(now, screen->availableSize(), least); lower < now) {
            // Qt heeds a factor of 1 only once it has met another. The last for a screen counts.
            factors << screen->name() + "=2"
                    << screen->name() + '=' + QString::number(lower / scaleBesideFactor(*screen));
        }
    }
    if (factors.isEmpty()) {
        return false;
    }
    constexpr const char* variable = "QT_SCREEN_SCALE_FACTORS";
    factors = qEnvironmentVariable(variable).split(';', Qt::SkipEmptyParts) + factors;
    return qputenv(variable, factors.join(';').toLocal8Bit());
}

void fitOnScreen(QWidget& window, QSize wanted) {
    window.winId();  // Makes the system's window, whose frame Windows and macOS can then tell.
    const QRect room = window.screen()->availableGeometry().marginsRemoved(
        window.windowHandle()->frameMargins() | usualFrame);
    const QSize size = wanted.boundedTo(room.size()).expandedTo(window.minimumSize());
    // If even the smallest window is too large, the title bar is the part to keep in reach.
    const QSize spare = (room.size() - size).expandedTo({0, 0});
    window.setGeometry({room.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), size});
}

bool canPlaceWindows() {
    return !QGuiApplication::platformName().startsWith("wayland");
}

}  // namespace vimanam
