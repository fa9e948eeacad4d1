#include "gui/dialogs/dialog.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>

#include <algorithm>
#include <utility>

#include "gui/input/command.h"
#include "gui/theme/look.h"

namespace vimanam {

Dialog::Dialog(QWidget* parent) : QFrame(parent) {
    setProperty("role", "dialog");
    setAttribute(Qt::WA_NoMousePropagation);
}

void Dialog::finishSetup(int width, const Parts& parts) {
    width_ = width;
    parts_ = parts;
    setAccessibleName(parts.title->text());
    addCommand(this, {.keys = {Qt::Key_Return}}, this, &Dialog::confirm);
    Command* const escape = addCommand(this, {.keys = {Qt::Key_Escape}}, this, &Dialog::cancel);
    if (parts.accept != nullptr) {
        connect(parts.accept, &QAbstractButton::clicked, this, &Dialog::accept);
        setFocusProxy(parts.accept);
    }
    if (parts.cancel != nullptr) {
        bindButton(parts.cancel, escape);
    }
}

QSize Dialog::wantedSize() const {
    const int width = std::max(Look::of(this).scaled(width_), layout()->totalMinimumSize().width());
    int height =
        layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width) : sizeHint().height();
    // A scroll area's own hint is capped, and would scroll where there is room not to.
    if (const QScrollArea* const area = parts_.scroll) {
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

void Dialog::confirm() {
    if (parts_.accept != nullptr) {
        parts_.accept->click();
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
