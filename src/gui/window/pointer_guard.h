#pragma once

#include <QObject>
#include <QPointer>

namespace vimanam {

/// An application's event filter against slips of the mouse. The wheel never changes a control
/// that lacks the focus, and a double click never presses a button that its first half brought up.
class PointerGuard : public QObject {
    Q_OBJECT

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QObject> lastPressed_;
};

}  // namespace vimanam
