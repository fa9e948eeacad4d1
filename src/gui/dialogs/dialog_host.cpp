#include "gui/dialogs/dialog_host.h"

#include <QEvent>
#include <QPainter>

namespace vimanam {

DialogHost::DialogHost(QWidget* covered) : QWidget(covered->parentWidget()), covered_(covered) {
    setAttribute(Qt::WA_NoMousePropagation);
    covered->installEventFilter(this);
    hide();
}

void DialogHost::present(Dialog* dialog) {
    if (top() != nullptr) {
        top()->hide();
    }
    dialogs_.push_back(dialog);
    connect(dialog, &Dialog::dismissed, this, [this, dialog] { remove(dialog); });
    connect(dialog, &Dialog::reshaped, this, &DialogHost::arrange, Qt::QueuedConnection);
    show();
    raise();
    dialog->show();
    arrange();
    dialog->setFocus();
    emit changed();
}

void DialogHost::remove(Dialog* dialog) {
    std::erase(dialogs_, dialog);
    if (top() != nullptr) {
        top()->show();
        top()->setFocus();
    }
    emit changed();
    dialog->hide();
    setVisible(!dialogs_.empty());
    arrange();
}

void DialogHost::dismissAll() {
    while (!dialogs_.empty()) {
        dialogs_.front()->dismiss();
    }
}

void DialogHost::dismissAside() const {
    if (top() != nullptr && top()->isAside()) {
        top()->dismiss();
    }
}

void DialogHost::arrange() {
    setGeometry(covered_->geometry());
    if (Dialog* const dialog = top()) {
        QRect place(QPoint(), dialog->wantedSize().boundedTo(size() - QSize(16, 12)));
        place.moveCenter(rect().center());
        if (dialog->hangsFromTop()) {
            place.moveTop(6);
        }
        dialog->setGeometry(place);
    }
}

bool DialogHost::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move ||
        event->type() == QEvent::StyleChange) {
        arrange();
    }
    return false;
}

void DialogHost::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(0x1C, 0x10, 0x08, 150));
}

bool DialogHost::focusNextPrevChild(bool next) {
    QWidget* const from = window()->focusWidget();
    if (top() == nullptr || from == nullptr) {
        return false;
    }
    const auto takesFocus = [this](const QWidget* widget) {
        return top()->isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
    };
    QWidget* candidate = from;
    do {
        candidate = next ? candidate->nextInFocusChain() : candidate->previousInFocusChain();
    } while (candidate != from && !takesFocus(candidate));
    candidate->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

}  // namespace vimanam
