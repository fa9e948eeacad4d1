#include "gui/platform/wake_lock.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <windows.h>
#elif defined(Q_OS_MACOS)
#include <IOKit/pwr_mgt/IOPMLib.h>
#else
#include <xcb/xcb.h>

#include <QDBusConnection>
#include <QDBusMessage>
#include <QTimer>

#include <chrono>
#endif

namespace vimanam {

#if defined(Q_OS_WIN)

class WakeLock::Request {
public:
    Request() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED); }
    ~Request() { SetThreadExecutionState(ES_CONTINUOUS); }
};

#elif defined(Q_OS_MACOS)

class WakeLock::Request {
public:
    Request() {
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                    kIOPMAssertionLevelOn, CFSTR("Classroom mode"), &assertion_);
    }
    ~Request() { IOPMAssertionRelease(assertion_); }

private:
    IOPMAssertionID assertion_ = kIOPMNullAssertionID;
};

#else

/// Asks the desktop's screen saver, and also the X server, since a light desktop has only that.
class WakeLock::Request {
public:
    Request() {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage inhibit = QDBusMessage::createMethodCall(
            service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
        inhibit << QString("Vimanam") << QGuiApplication::translate("WakeLock", "Classroom mode");
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, connectionName).send(inhibit);

        if (const auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
            QObject::connect(&reminder_, &QTimer::timeout, &reminder_, [x11] {
                xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
                xcb_flush(x11->connection());
            });
            reminder_.start(withinShortestTimeout);
        }
    }
    /// The desktop forgets a request when the connection that made it closes.
    ~Request() { QDBusConnection::disconnectFromBus(connectionName); }

private:
    static constexpr const char* connectionName = "wake lock";
    /// Desktops offer no time-out under a minute.
    static constexpr std::chrono::seconds withinShortestTimeout{20};

    QTimer reminder_;
};

#endif

WakeLock::WakeLock() {
    if (QGuiApplication::platformName() != "offscreen") {
        request_ = std::make_unique<Request>();
    }
}

WakeLock::~WakeLock() = default;

}  // namespace vimanam
