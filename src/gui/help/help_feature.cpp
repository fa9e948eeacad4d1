#include "gui/help/help_feature.h"

#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/help/help_pages.h"
#include "gui/learn/lesson_page.h"
#include "gui/preferences/preferences_dialog.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

constexpr int widePage = 900;
constexpr int narrowPage = 700;

/// One page of help takes the place of another, but lies on top of any other dialog.
void closeHelp(Navigator& shell) {
    Dialog* const top = shell.dialogs().top();
    if (qobject_cast<ReadingDialog*>(top) != nullptr ||
        qobject_cast<PreferencesDialog*>(top) != nullptr) {
        top->dismiss();
    }
}

void showHelp(Navigator& shell, const QString& title, int width,
              const std::function<void(ReadingDialog&)>& write) {
    closeHelp(shell);
    shell.dialogs().open<ReadingDialog>(title, width, write);
}

/// Those of the lesson or game in sight, or else those of the next new game.
RuleSet rulesInForce(Navigator& shell) {
    if (const auto* const lesson = shell.window()->findChild<LessonPage*>();
        lesson != nullptr && !lesson->isHidden()) {
        return lesson->tutor().firstGame().setup.rules;
    }
    AppModel& model = shell.model();
    return model.controller().hasGame() && !shell.gamePage().isHidden()
               ? model.controller().match().setup().rules
               : model.settings().lastChoice().setup.rules;
}

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)

public:
    static void showHowToPlay(Navigator& shell) {
        const RuleSet rules = rulesInForce(shell);
        showHelp(shell, filled(tr("How to play %1"), {rulesTitle(rules)}), widePage,
                 [&](ReadingDialog& dialog) {
                     writeHowToPlay(dialog, rules.build());
                     dialog.addOffer(tr("Take the lesson"),
                                     [&shell, rules] { LessonPage::teach(shell, rules.game()); });
                 });
    }

    static void wirePages(const Ui::MainWindowForm& form, Navigator& shell) {
        const auto page = [&shell](const QAction* action, int width,
                                   const std::function<void(ReadingDialog&)>& write) {
            QObject::connect(action, &QAction::triggered, &shell, [&shell, action, width, write] {
                showHelp(shell, action->iconText(), width, write);
            });
        };
        page(form.keys, narrowPage,
             [&form](ReadingDialog& dialog) { writeKeys(dialog, *form.menuBar); });
        page(form.results, narrowPage,
             [&shell](ReadingDialog& dialog) { writeResults(dialog, shell.model()); });
        page(form.heritage, widePage, writeHeritage);
        page(form.teaching, widePage, writeTeaching);
        page(form.about, narrowPage, writeAbout);
        QObject::connect(form.howToPlay, &QAction::triggered, &shell,
                         [&shell] { showHowToPlay(shell); });
        QObject::connect(form.preferences, &QAction::triggered, &shell, [&form, &shell] {
            closeHelp(shell);
            shell.dialogs().open<PreferencesDialog>(
                QList{form.speedMenu, form.themeMenu},
                QList{form.sound, form.largerText, form.reducedMotion, form.throwTable,
                      form.automaticThrows, form.automaticMoves});
        });
    }

    static void wireLessons(const Ui::MainWindowForm& form, Navigator& shell) {
        for (const Game& game : catalogue()) {
            QObject::connect(form.learnMenu->addAction(phrasebookFor(game).title),
                             &QAction::triggered, &shell,
                             [&shell, &game] { LessonPage::teach(shell, game); });
        }
        QObject::connect(shell.window()->findChild<StartPage*>(), &StartPage::lessonWanted, &shell,
                         [&shell] { LessonPage::teach(shell, rulesInForce(shell).game()); });
    }
};

}  // namespace

void wireHelpMenu(const Ui::MainWindowForm& form, Navigator& shell) {
    HelpMenu::wirePages(form, shell);
    HelpMenu::wireLessons(form, shell);
}

}  // namespace vimanam
