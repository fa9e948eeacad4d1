#include "gui/dialogs/level_offer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "app/learn/counted_games.h"
#include "app/learn/results_file.h"
#include "app/play/contest.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/dialogs/reading_dialog.h"

namespace vimanam {

LevelOffer::LevelOffer(AppModel& model, const TrackRecord& progress, const GameChoice& choice) {
    GameChoice next = choiceForTwo(choice, true);
    next.setup.seats[0].name = progress.name;
    next.setup.seats[1].player = progress.suggested;
    auto* const play = new QPushButton(filled(tr("Play %1"), {playerTitle(progress.suggested)}));
    play->setObjectName("playLevel");
    connect(play, &QPushButton::clicked, this, [&model, next] {
        model.settings().remember(next);
        model.start(next);
    });
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(ReadingDialog::label(suggestionText(progress)), 1);
    row->addWidget(play);
}

void offerAnotherLevel(AppModel& model, QBoxLayout& layout) {
    const Match& match = model.controller().match();
    const Results results = ResultsFile(model.folders().data).readIfWhole();
    if (results.empty() || awaitsNextGame(match) || Results{results.back()} != resultsOf(match)) {
        return;
    }
    if (const TrackRecord progress = progressOf(results).front();
        progress.suggested != progress.latest) {
        layout.insertWidget(layout.count() - 1, new LevelOffer(model, progress, {match.setup()}));
    }
}

}  // namespace vimanam
