#include "gui/lab/lab_feature.h"

#include "app/lab/class_game.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/lab/lab_page.h"
#include "probability/estimate.h"

namespace vimanam {

LabFeature::LabFeature(Navigator& navigator, ClassBook& book, const Controller& controller,
                       Settings& settings)
    : Feature(navigator), book_(book), controller_(controller), settings_(settings) {
    commands_.shellLab =
        add({"shellLab", tr("Shell &lab"), {Qt::Key_F4}}, this, &LabFeature::showLab);
}

LabPage& LabFeature::page() {
    if (navigator().find<LabPage>() == nullptr) {
        connect(&navigator().page<LabPage>(navigator(), book_, settings_), &LabPage::gameWanted,
                this, &LabFeature::offerGame);
    }
    return *navigator().find<LabPage>();
}

void LabFeature::showLab() {
    navigator().show(page());
}

void LabFeature::showTopic(LabTopic topic) {
    showLab();
    page().showTopic(topic);
}

void LabFeature::showClasses() {
    page().showClasses();
}

void LabFeature::openSheet(const QString& path) {
    showLab();
    page().openSheet(path);
}

void LabFeature::refresh() {
    if (auto* const made = navigator().find<LabPage>()) {
        const QString otherwise =
            controller_.hasGame() ? tr("Back to the game") : tr("Start screen");
        made->setWayOut(navigator().goesBackToHub() ? tr("Back") : otherwise);
    }
}

void LabFeature::offerGame() {
    const std::optional<MouthEstimate> estimate = estimateMouthUp(book_.current().pooled());
    if (!estimate) {
        return;
    }
    const bool playing = controller_.hasGame();
    const int percent = estimate->mouthPercent();
    const GameChoice choice =
        choiceWithShells(playing ? GameChoice{controller_.match().setup()} : settings_.lastChoice(),
                         book_.current().shells, percent);
    navigator().dialogs().open<MessageDialog>(MessageDialog::Content{
        tr("Play with our shells?"),
        sentences(
            {tr("In a new game of %1, each shell will land mouth up %n time(s) in 100.", nullptr,
                percent)
                 .arg(rulesTitle(choice.setup.rules)),
             percent == qRound(estimate->chance * 100)
                 ? QString()
                 : tr("That is as far as the game can bend them."),
             playing ? tr("The game that you were playing is kept in Past games.") : QString()}),
        tr("Start the game"), [this, choice] { emit gameWanted(choice); }});
}

}  // namespace vimanam
