#include "gui/play/click_guard.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

#include "gui/input/keys.h"
#include "gui/widgets/choice_list.h"

namespace vimanam {

ClickGuard::ClickGuard(QWidget& page, const Controller& controller, Presenter& presenter,
                       SidePanel& panel, MovePicker& picker)
    : page_(page), controller_(controller), presenter_(presenter), panel_(panel), picker_(picker) {
    QApplication::instance()->installEventFilter(this);
}

bool ClickGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isClick = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!isClick && type != QEvent::KeyPress) {
        return false;
    }
    const auto* const target = qobject_cast<QWidget*>(watched);
    if (target == nullptr || !page_.isVisible() || controller_.isHeld(Hold::Covered)) {
        return false;
    }
    const bool onPage = target == &page_ || page_.isAncestorOf(target);
    if (isClick) {
        return onPage && guardClick(*target, *static_cast<QMouseEvent*>(event));
    }
    // With no widget in focus, keys go to the window itself.
    const bool unfocused = target == page_.window() && target->focusWidget() == nullptr;
    return (onPage || unfocused) && guardKey(*target, *static_cast<QKeyEvent*>(event));
}

bool ClickGuard::guardClick(const QWidget& target, const QMouseEvent& event) {
    // A computer's animations would leave no time to press Undo or to answer a notice.
    if (target.property("worksDuringPlay").toBool()) {
        return false;
    }
    if (presenter_.isAnimating()) {
        presenter_.hurry();
        return true;
    }
    const bool stepping =
        controller_.phase() == Phase::Browsing && panel_.choices().isAncestorOf(&target);
    return event.type() == QEvent::MouseButtonDblClick && !stepping;
}

bool ClickGuard::guardKey(const QWidget& target, const QKeyEvent& event) {
    const int key = event.key();
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isModifier = key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock;
    if (isCommand || isModifier || key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        return false;
    }
    if (event.isAutoRepeat() && key != Qt::Key_Up && key != Qt::Key_Down) {
        return true;
    }
    if (presenter_.isAnimating()) {
        presenter_.hurry();
        return true;
    }
    return panel_.isVisible() && playKey(target, key);
}

bool ClickGuard::playKey(const QWidget& target, int key) {
    const bool onButton = qobject_cast<const QAbstractButton*>(&target) != nullptr;
    const bool onList = qobject_cast<const QAbstractItemView*>(&target) != nullptr;
    ChoiceList& choices = panel_.choices();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        // Where nothing is numbered 0, that key is the tenth.
        return choices.pick(key - Qt::Key_0) || (key == Qt::Key_0 && choices.pick(10));
    }
    if (key == Qt::Key_Space && (!onButton || controller_.phase() == Phase::AwaitingThrow)) {
        picker_.remindToMove();
        panel_.pressPrimary();
        return true;
    }
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && !onList) {
        moveHighlight(key == Qt::Key_Down ? 1 : -1);
        return true;
    }
    if (isEnterKey(key) && !onButton && !onList) {
        if (controller_.phase() != Phase::AwaitingMove) {
            panel_.pressPrimary();
        } else if (picker_.highlighted() || choices.numbers().size() == 1) {
            choices.pick(picker_.highlighted().value_or(0) + 1);
        } else {
            moveHighlight(1);
        }
        return true;
    }
    if (key == Qt::Key_Escape) {
        page_.setFocus();
    }
    return false;
}

void ClickGuard::moveHighlight(int by) {
    const std::vector<int> numbers = panel_.choices().numbers();
    const int count = static_cast<int>(numbers.size());
    if (count == 0) {
        return;
    }
    const auto lit =
        std::find(numbers.begin(), numbers.end(), picker_.highlighted().value_or(-2) + 1);
    const int from =
        lit != numbers.end() ? static_cast<int>(lit - numbers.begin()) : std::min(0, -by);
    page_.setFocus();
    picker_.highlight(numbers[(from + by + count) % count] - 1);
}

}  // namespace vimanam
