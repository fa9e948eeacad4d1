#include "gui/play/click_guard.h"

#include <QApplication>
#include <QWidget>

#include <algorithm>

namespace vimanam {

ClickGuard::ClickGuard(const QWidget& page, const QWidget& choices, const Controller& controller,
                       Presenter& presenter)
    : page_(page), choices_(choices), controller_(controller), presenter_(presenter) {
    QApplication::instance()->installEventFilter(this);
}

void ClickGuard::exempt(const QWidget* widget) {
    exempt_.removeAll(nullptr);
    exempt_ << widget;
}

bool ClickGuard::isGuarded(const QWidget& target) const {
    const auto holdsTarget = [&target](const QWidget* widget) {
        return widget != nullptr && (widget == &target || widget->isAncestorOf(&target));
    };
    return !controller_.isHeld(Hold::Covered) && holdsTarget(&page_) &&
           std::none_of(exempt_.begin(), exempt_.end(), holdsTarget);
}

bool ClickGuard::eventFilter(QObject* watched, QEvent* event) {
    const bool isDouble = event->type() == QEvent::MouseButtonDblClick;
    if (!isDouble && event->type() != QEvent::MouseButtonPress) {
        return false;
    }
    const auto* const target = qobject_cast<QWidget*>(watched);
    if (target == nullptr || !isGuarded(*target)) {
        return false;
    }
    if (presenter_.isAnimating()) {
        presenter_.hurry();
        return true;
    }
    return isDouble && (controller_.phase() != Phase::Browsing || !choices_.isAncestorOf(target));
}

}  // namespace vimanam
