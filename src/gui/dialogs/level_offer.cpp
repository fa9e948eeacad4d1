#include "gui/dialogs/level_offer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <optional>

#include "app/learn/results_file.h"
#include "app/play/contest.h"
#include "app/wording/sentences.h"
#include "app/wording/skill_words.h"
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

void addSkillAndNextLevel(AppModel& model, QBoxLayout& layout) {
    const Match& match = model.controller().match();
    const Results results = ResultsFile(model.folders().data).readIfWhole();
    const bool wasCounted = !results.empty() && results.back().level != Player::Human &&
                            results.back().isSameGame({match.started, match.setup().seed});
    std::optional<TrackRecord> progress;
    if (wasCounted && !awaitsNextGame(match)) {
        progress = progressOf(results).front();
    }
    const bool stays = progress && progress->suggested == progress->latest;
    if (const QString words =
            sentences({skillReport(match), stays ? suggestionText(*progress) : QString()});
        !words.isEmpty()) {
        QLabel* const label = ReadingDialog::label(words, "reply");
        label->setObjectName("skill");
        label->setAlignment(Qt::AlignCenter);
        layout.insertWidget(layout.count() - 1, label);
    }
    if (progress && !stays) {
        layout.insertWidget(layout.count() - 1, new LevelOffer(model, *progress, {match.setup()}));
    }
}

}  // namespace vimanam
