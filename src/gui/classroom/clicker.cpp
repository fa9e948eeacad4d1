#include "gui/classroom/clicker.h"

#include <QShortcut>

#include "gui/navigation/feature.h"
#include "gui/widgets/choice_list.h"

namespace vimanam {
namespace {

QShortcut* clickerKey(QWidget* widget, Qt::Key key, Qt::ShortcutContext context,
                      const std::function<void()>& act) {
    auto* const shortcut = new QShortcut(key, widget, act, context);
    shortcut->setAutoRepeat(false);
    return shortcut;
}

void clickThroughChoices(ChoiceList& choices, bool forward) {
    QList<ChoiceButton*> buttons = choices.findChildren<ChoiceButton*>();
    buttons.removeIf([](const ChoiceButton* button) { return button->isHidden(); });
    const qsizetype marked = buttons.indexOf(choices.window()->focusWidget());
    if (forward && (marked >= 0 || buttons.size() == 1)) {
        choices.pick(buttons[std::max<qsizetype>(marked, 0)]->choice().number);
    } else {
        ChoiceButton* const next = buttons[(marked + 1) % buttons.size()];
        next->setFocus();
        choices.setHighlighted(next->choice().number);
    }
}

void clickThroughGame(Navigator& shell, bool forward) {
    GamePage& page = shell.gamePage();
    Controller& controller = shell.model().controller();
    const std::size_t choices = page.panel().choices().numbers().size();
    const bool looking = controller.phase() == Phase::Browsing || page.isPanelReplaced();
    if (page.presenter().isAnimating()) {
        page.presenter().hurry();
    } else if (looking || (!forward && choices < 2)) {
        controller.step(forward ? 1 : -1);
    } else if (choices > 0) {
        clickThroughChoices(page.panel().choices(), forward);
    } else if (controller.phase() != Phase::Over) {
        page.panel().pressPrimary();
    }
}

}  // namespace

void bindClicker(QWidget* widget, const std::function<void()>& forward,
                 const std::function<void()>& back) {
    clickerKey(widget, Qt::Key_PageDown, Qt::WidgetWithChildrenShortcut, forward);
    clickerKey(widget, Qt::Key_PageUp, Qt::WidgetWithChildrenShortcut, back);
}

void wireGameClicker(Navigator& shell) {
    for (const bool forward : {true, false}) {
        QShortcut* const key =
            clickerKey(&shell.gamePage(), forward ? Qt::Key_PageDown : Qt::Key_PageUp,
                       Qt::WindowShortcut, [&shell, forward] { clickThroughGame(shell, forward); });
        keepUpdated(shell, [key, &shell] {
            key->setEnabled(shell.isPlaying() && shell.dialogs().top() == nullptr);
        });
    }
}

}  // namespace vimanam
