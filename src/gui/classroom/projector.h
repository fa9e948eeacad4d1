#pragma once

#include <QPointer>
#include <QScreen>
#include <QWidget>

#include <optional>

#include "app/storage/settings.h"
#include "gui/platform/wake_lock.h"

namespace vimanam {

/// Fills a screen with the window, keeps that awake and gives it the projector's colours while the
/// preferences ask for classroom mode, and afterwards puts back what was there. Whatever becomes of
/// the screens, it keeps the window on one of them.
class Projector : public QObject {
    Q_OBJECT

public:
    Projector(QWidget& window, Settings& settings);

    /// The one that the teacher picked if it is still there, or else the window's own.
    [[nodiscard]] QScreen* screen() const;
    /// Moves the window there, in classroom mode or not.
    void pick(QScreen* screen);

private:
    struct Before {
        QRect geometry;
        Qt::WindowStates state;
        ThemeName theme = ThemeName::Cloth;
    };

    void follow();
    void watch(const QScreen* screen) const;
    void rescue();
    void place(QScreen* screen, QRect geometry, Qt::WindowStates state);

    QWidget& window_;
    Settings& settings_;
    QPointer<QScreen> picked_;
    /// Both are set in classroom mode.
    std::optional<Before> before_;
    std::optional<WakeLock> awake_;
};

}  // namespace vimanam
