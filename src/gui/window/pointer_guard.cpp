#include "gui/window/pointer_guard.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>

namespace vimanam {
namespace {

bool isTurnedByWheel(const QWidget* widget) {
    return qobject_cast<const QComboBox*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
           qobject_cast<const QSlider*>(widget) != nullptr;
}

}  // namespace

bool PointerGuard::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType()) {
        return false;
    }
    auto* const widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::Polish:
        // Otherwise the wheel itself would bring the focus.
        if (isTurnedByWheel(widget) && widget->focusPolicy() == Qt::WheelFocus) {
            widget->setFocusPolicy(Qt::StrongFocus);
        }
        return false;
    case QEvent::Wheel:
        if (isTurnedByWheel(widget) && !widget->hasFocus()) {
            event->ignore();  // It goes on to scroll whatever lies around the control.
            return true;
        }
        return false;
    case QEvent::MouseButtonPress:
        lastPressed_ = widget;
        return false;
    case QEvent::MouseButtonDblClick:
        return widget != lastPressed_ && qobject_cast<QAbstractButton*>(widget) != nullptr;
    default:
        return false;
    }
}

}  // namespace vimanam
