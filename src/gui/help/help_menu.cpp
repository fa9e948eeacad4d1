#include "gui/help/help_menu.h"

#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/help/help_pages.h"
#include "gui/help/preferences_sheet.h"
#include "gui/learn/lesson_page.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

constexpr int widePage = 900;
constexpr int narrowPage = 700;

/// One page of help takes the place of another, but lies on top of any other sheet.
void closeHelp(Shell& shell) {
    Sheet* const top = shell.sheets().top();
    if (qobject_cast<ReadingSheet*>(top) != nullptr ||
        qobject_cast<PreferencesSheet*>(top) != nullptr) {
        top->dismiss();
    }
}

void showHelp(Shell& shell, const QString& title, int width,
              const std::function<void(ReadingSheet&)>& write) {
    closeHelp(shell);
    shell.sheets().open<ReadingSheet>(title, width, write);
}

/// Those of the lesson or game in sight, or else those of the next new game.
RuleSet rulesInForce(Shell& shell) {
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
    static void showHowToPlay(Shell& shell) {
        const RuleSet rules = rulesInForce(shell);
        showHelp(shell, filled(tr("How to play %1"), {rulesTitle(rules)}), widePage,
                 [&](ReadingSheet& sheet) {
                     writeHowToPlay(sheet, rules.build());
                     sheet.addOffer(tr("Take the lesson"),
                                    [&shell, rules] { LessonPage::teach(shell, rules.game()); });
                 });
    }

    static void wirePages(const Ui::MainWindowForm& form, Shell& shell) {
        const auto page = [&shell](const QAction* action, int width,
                                   const std::function<void(ReadingSheet&)>& write) {
            QObject::connect(action, &QAction::triggered, &shell, [&shell, action, width, write] {
                showHelp(shell, action->iconText(), width, write);
            });
        };
        page(form.keys, narrowPage,
             [&form](ReadingSheet& sheet) { writeKeys(sheet, *form.menuBar); });
        page(form.results, narrowPage,
             [&shell](ReadingSheet& sheet) { writeResults(sheet, shell.model()); });
        page(form.heritage, widePage, writeHeritage);
        page(form.teaching, widePage, writeTeaching);
        page(form.about, narrowPage, writeAbout);
        QObject::connect(form.howToPlay, &QAction::triggered, &shell,
                         [&shell] { showHowToPlay(shell); });
        QObject::connect(form.preferences, &QAction::triggered, &shell, [&form, &shell] {
            closeHelp(shell);
            shell.sheets().open<PreferencesSheet>(
                QList{form.speedMenu, form.themeMenu},
                QList{form.sound, form.largerText, form.reducedMotion, form.throwTable,
                      form.automaticThrows, form.automaticMoves});
        });
    }

    static void wireLessons(const Ui::MainWindowForm& form, Shell& shell) {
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

void wireHelpMenu(const Ui::MainWindowForm& form, Shell& shell) {
    HelpMenu::wirePages(form, shell);
    HelpMenu::wireLessons(form, shell);
}

}  // namespace vimanam
