#include "gui/dialogs/dialog.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QScrollArea>

#include "gui/input/keys.h"
#include "gui/theme/look.h"

namespace vimanam {

Dialog::Dialog(QWidget* parent) : QFrame(parent) {
    setProperty("role", "dialog");
    setAttribute(Qt::WA_NoMousePropagation);
}

void Dialog::finishSetup(int width) {
    width_ = width;
    if (const auto* const title = findChild<QLabel*>("title")) {
        setAccessibleName(title->text());
    }
    if (auto* const button = findChild<QPushButton*>("accept")) {
        connect(button, &QPushButton::clicked, this, &Dialog::accept);
        setFocusProxy(button);
    }
    if (const auto* const button = findChild<QPushButton*>("cancel")) {
        connect(button, &QPushButton::clicked, this, &Dialog::dismiss);
    }
}

QSize Dialog::wantedSize() const {
    const int width = Look::of(this).scaled(width_);
    int height =
        layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width) : sizeHint().height();
    // A scroll area's own hint is capped, and would scroll where there is room not to.
    for (const QScrollArea* const area : findChildren<QScrollArea*>(Qt::FindDirectChildrenOnly)) {
        const QWidget* const content = area->widget();
        height += std::max(content->heightForWidth(width - 60), content->sizeHint().height()) + 4 -
                  std::max(area->sizeHint().height(), area->minimumSizeHint().height());
    }
    return {width, height};
}

void Dialog::dismiss() {
    if (!std::exchange(gone_, true)) {
        deleteLater();
        emit dismissed();
    }
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    auto* const button = findChild<QPushButton*>("accept");
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (isEnterKey(event->key()) && button != nullptr) {
        button->click();
    }
}

void scrollIntoSight(QWidget* widget) {
    for (QWidget* around = widget; around != nullptr; around = around->parentWidget()) {
        // Layouts would otherwise pass the change up later, one level at a time.
        QCoreApplication::sendPostedEvents(around, QEvent::LayoutRequest);
        if (auto* const area = qobject_cast<QScrollArea*>(around)) {
            for (const QPoint corner : {widget->rect().bottomLeft(), widget->rect().topLeft()}) {
                area->ensureVisible(0, widget->mapTo(area->widget(), corner).y(), 0, 0);
            }
            return;
        }
    }
}

}  // namespace vimanam
