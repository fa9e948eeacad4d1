#include <QActionGroup>

#include "app/wording/spoken.h"
#include "app/wording/terms.h"
#include "gui/play/fairness_dialog.h"
#include "gui/window/menus.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class ViewMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)
};

/// One action for each value of an enum among the preferences, in the enum's order.
template <typename Enum>
void addChoices(QMenu* menu, Navigator& shell, Enum Preferences::* field,
                const QStringList& titles) {
    Settings& settings = shell.model().settings();
    auto* const group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* const action = group->addAction(menu->addAction(titles[index]));
        const auto value = static_cast<Enum>(index);
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, &shell, [&settings, field, value] {
            settings.change([&](Preferences& now) { now.*field = value; });
        });
        keepUpdated(shell, [action, &settings, field, value] {
            action->setChecked(settings.preferences().*field == value);
        });
    }
}

}  // namespace

void wireViewMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    Controller& controller = shell.model().controller();
    addChoices(form.speedMenu, shell, &Preferences::speed,
               {ViewMenu::tr("&Slow"), ViewMenu::tr("&Normal"), ViewMenu::tr("&Fast"),
                ViewMenu::tr("&Instant")});
    addChoices(form.themeMenu, shell, &Preferences::theme,
               {ViewMenu::tr("&Cloth"), ViewMenu::tr("&Dark"), ViewMenu::tr("&Projector")});
    bindPreference(form.moveGuides, shell, &Preferences::moveGuides);
    bindPreference(form.routeArrows, shell, &Preferences::routeArrows);
    bindPreference(form.winChances, shell, &Preferences::winChances);
    bindPreference(form.throwTable, shell, &Preferences::throwTable);
    bindPreference(form.largerText, shell, &Preferences::largerText);
    bindPreference(form.reducedMotion, shell, &Preferences::reducedMotion);

    const auto on = [&shell](const QAction* action, auto act) {
        QObject::connect(action, &QAction::triggered, &shell, act);
    };
    on(form.stepBack, [&controller] { controller.step(-1); });
    on(form.stepForward, [&controller] { controller.step(1); });
    on(form.toFirst, [&controller] { controller.browse(0); });
    on(form.toLatest, [&controller] { controller.browse(controller.match().cursor()); });
    on(form.readBoard, [&shell, &controller] {
        shell.showMessage(ViewMenu::tr("The board in words"),
                          boardText(controller.match(), controller.shown()));
    });
    on(form.review, &Navigator::showReview);
    on(form.fairness, [&shell, &controller] {
        const bool browsing = controller.phase() == Phase::Browsing;
        shell.dialogs().open<FairnessDialog>(
            controller.match(), browsing ? controller.match().cursor() : controller.shown());
    });
    on(form.fullScreen, [&shell] {
        shell.window()->setWindowState(shell.window()->windowState() ^ Qt::WindowFullScreen);
    });

    keepUpdated(shell, [&form, &shell, &controller] {
        const bool playing = shell.isPlaying();
        const bool browsing = playing && controller.phase() == Phase::Browsing;
        form.stepBack->setEnabled(playing && controller.shown() > 0);
        form.toFirst->setEnabled(playing && controller.shown() > 0);
        form.stepForward->setEnabled(browsing);
        form.toLatest->setEnabled(browsing);
        form.review->setEnabled(playing && controller.match().cursor() > 0);
        form.fairness->setEnabled(playing);
        form.readBoard->setEnabled(playing);
        if (playing) {
            form.fairness->setText(
                diceWords(controller.match().rules().dice().kind()).fairnessTitle);
        }
    });
}

}  // namespace vimanam
