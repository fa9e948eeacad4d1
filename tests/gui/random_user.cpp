#include "gui/random_user.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>

namespace vimanam {
namespace {

template <typename Widget>
QList<Widget*> inReach(const Navigator& navigator) {
    const QWidget* const dialog = navigator.dialogs().top();
    QList<Widget*> widgets =
        (dialog != nullptr ? dialog : navigator.window())->findChildren<Widget*>();
    widgets.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
    return widgets;
}

}  // namespace

QList<QAction*> RandomUser::menuActions() const {
    QList<QAction*> actions;
    for (const QMenu* const menu : window->findChildren<QMenu*>()) {
        actions += menu->isEnabled() ? menu->actions() : QList<QAction*>();
    }
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator() ||
               action->objectName() == "quit";
    });
    return actions;
}

QPoint RandomUser::anyPoint() {
    return {1 + random_.below(window->width() - 1), 1 + random_.below(window->height() - 1)};
}

void RandomUser::pressAnyButton() {
    if (const QList<QAbstractButton*> buttons = inReach<QAbstractButton>(navigator());
        !buttons.isEmpty()) {
        click(anyOf(buttons));
    }
}

void RandomUser::pickFromAnyList() {
    if (const QList<QComboBox*> boxes = inReach<QComboBox>(navigator()); !boxes.isEmpty()) {
        anyOf(boxes)->setFocus();
        press(anyOf<int>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
    }
}

void RandomUser::doAnything() {
    static const QList<int> playKeys{Qt::Key_Space,    Qt::Key_Space, Qt::Key_1,
                                     Qt::Key_1,        Qt::Key_2,     Qt::Key_Return,
                                     Qt::Key_PageDown, Qt::Key_Escape};
    static const QList<int> otherKeys{
        Qt::Key_Up,  Qt::Key_Down, Qt::Key_Left,   Qt::Key_Right,     Qt::Key_Home,   Qt::Key_End,
        Qt::Key_Tab, Qt::Key_Tab,  Qt::Key_PageUp, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_0,
        Qt::Key_3,   Qt::Key_6,    Qt::Key_H,      Qt::Key_Less};
    const int roll = random_.below(100);
    if (roll < 40) {
        press(anyOf(playKeys));
    } else if (roll < 50) {
        press(anyOf(otherKeys));
    } else if (roll < 53) {
        press(anyOf<int>({Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
    } else if (roll < 71) {
        pressAnyButton();
    } else if (roll < 75) {
        pickFromAnyList();
    } else if (roll < 83) {
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, anyPoint());
    } else if (roll < 86) {
        QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, anyPoint());
        const QPoint to = anyPoint();
        QTest::mouseMove(window->windowHandle(), to);
        QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, to);
    } else if (roll < 88) {
        QTest::qWait(random_.below(40));  // Animations and workers get part of the way.
    } else if (roll < 99) {
        anyOf(menuActions())->trigger();
    } else if (!window->isFullScreen()) {
        window->resize(800 + random_.below(700), 520 + random_.below(500));
    }
}

void RandomUser::tidy() const {
    QCoreApplication::processEvents();
    for (const auto active : {&QApplication::activePopupWidget, &QApplication::activeModalWidget}) {
        while (QWidget* const other = active()) {
            other->close();
            window->activateWindow();
        }
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // Printing would look for the machine's real printers.
    if (auto* const print = window->findChild<QAbstractButton*>("print")) {
        print->setEnabled(false);
    }
}

void RandomUser::roam(int steps) {
    for (; steps > 0; --steps) {
        doAnything();
        tidy();
        if (navigator().isPlaying() && controller().phase() != Phase::Showing) {
            expectSceneEqualsModel();
        }
    }
}

void RandomUser::playOn() {
    if (!controller().hasGame() || match().state().isOver()) {
        model->start(choiceForTwo(model->settings().lastChoice(), random_.below(2) == 0));
    }
    choose("startScreen");
    tidy();
    click("resume");
    const QSignalSpy committed(&controller(), &Controller::committed);
    waitUntil([&] {
        if (navigator().dialogs().top() != nullptr && controller().isHeld(Hold::Challenge)) {
            click("done");
        } else if (controller().isHeld(Hold::TimeUp)) {
            model->start(choiceForTwo(standardChoice(), false));
        } else if (gamePage().panel().isHidden()) {
            click("close");
        } else if (controller().phase() == Phase::Browsing) {
            choose("toLatest");
        } else {
            press(Qt::Key_Escape);
            press(Qt::Key_Space);
            press(Qt::Key_1);
        }
        return !committed.isEmpty();
    });
}

}  // namespace vimanam
