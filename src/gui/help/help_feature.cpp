#include "gui/help/help_feature.h"

#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/help/help_pages.h"

namespace vimanam {
namespace {

constexpr int widePage = 900;
constexpr int narrowPage = 700;

}  // namespace

HelpFeature::HelpFeature(Navigator& navigator, AppModel& model, const QMenuBar& menus)
    : Feature(navigator), model_(model), menus_(menus) {
    commands_.howToPlay =
        add({"howToPlay", tr("&How to play"), {Qt::Key_F1}}, this, &HelpFeature::showHowToPlay);
    commands_.keys = add({"keys", tr("&Keys")}, this, &HelpFeature::showKeys);
    commands_.results = add({"results", tr("&Your results")}, this, &HelpFeature::showResults);
    commands_.heritage =
        add({"heritage", tr("&Where the game comes from")}, this, &HelpFeature::showHeritage);
    commands_.teaching =
        add({"teaching", tr("Lesson plans for &teachers")}, this, &HelpFeature::showTeaching);
    commands_.about = add({"about", tr("&About Vimanam")}, this, &HelpFeature::showAbout);
}

void HelpFeature::show(const QString& title, int width,
                       const std::function<void(ReadingDialog&)>& write) {
    navigator().dialogs().dismissAside();
    navigator().dialogs().open<ReadingDialog>(title, width, write);
}

void HelpFeature::showHowToPlay() {
    const RuleSet rules =
        navigator().current().rulesInSight().value_or(model_.settings().lastChoice().setup.rules);
    show(filled(tr("How to play %1"), {rulesTitle(rules)}), widePage, [&](ReadingDialog& dialog) {
        writeHowToPlay(dialog, rules.build());
        dialog.addOffer(tr("Take the lesson"), [this, rules] { emit lessonWanted(rules.game()); });
    });
}

void HelpFeature::showKeys() {
    show(commands_.keys->iconText(), narrowPage,
         [this](ReadingDialog& dialog) { writeKeys(dialog, menus_); });
}

void HelpFeature::showResultsPage(int page) {
    show(commands_.results->iconText(), narrowPage, [this, page](ReadingDialog& dialog) {
        writeResults(dialog, model_, page, [this](int next) { showResultsPage(next); });
    });
}

void HelpFeature::showHeritage() {
    show(commands_.heritage->iconText(), widePage, writeHeritage);
}

void HelpFeature::showTeaching() {
    show(commands_.teaching->iconText(), widePage, writeTeaching);
}

void HelpFeature::showAbout() {
    show(commands_.about->iconText(), narrowPage, writeAbout);
}

}  // namespace vimanam
