#include "gui/learn/learn_feature.h"

#include <QMenu>

#include "app/wording/phrasebook.h"
#include "games/catalogue.h"
#include "gui/learn/lesson_page.h"

namespace vimanam {

LearnFeature::LearnFeature(Navigator& navigator, Settings& settings)
    : Feature(navigator), settings_(settings) {
    commands_.lessons = addMenu("learnMenu", tr("&Learn"));
    for (const Game& game : catalogue()) {
        commands_.lessons->addAction(
            add({.text = phrasebookFor(game).title}, this, [this, &game] { teach(game); }));
    }
}

LessonPage& LearnFeature::page() {
    if (auto* const made = navigator().find<LessonPage>()) {
        return *made;
    }
    auto& page = navigator().page<LessonPage>(settings_);
    connect(&page, &LessonPage::left, &navigator(), &Navigator::showStart);
    connect(&page, &LessonPage::lessonWanted, this, &LearnFeature::teach);
    connect(&page, &LessonPage::finished, this, &LearnFeature::playFirstGame);
    return page;
}

void LearnFeature::teach(const Game& game) {
    navigator().show(page());
    page().begin(game);
}

void LearnFeature::teachLastGame() {
    teach(settings_.lastChoice().setup.rules.game());
}

void LearnFeature::playFirstGame(const GameChoice& choice) {
    settings_.change([](Preferences& now) {
        now.throwTable = true;
        now.coachIsLent = now.coached.insert(0).second || now.coachIsLent;
    });
    // Someone who has chosen nothing yet finds the same opponent on the start screen.
    if (const Setup& usual = settings_.lastChoice().setup;
        usual.seats == standardChoice().setup.seats && usual.rules == choice.setup.rules) {
        settings_.remember(choice);
    }
    emit gameWanted(choice);
}

void LearnFeature::refresh() {
    if (auto* const made = navigator().find<LessonPage>();
        made != nullptr && !navigator().isShowing<LessonPage>()) {
        made->stop();
    }
}

}  // namespace vimanam
