#include <QCoreApplication>
#include <QDir>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>
#include <vector>

#include "app/app_model.h"
#include "app/learn/progress.h"
#include "app/learn/results_file.h"
#include "app/learn/rivalry.h"
#include "app/wording/names.h"
#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "app/wording/skill_words.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/dialogs/level_offer.h"
#include "gui/help/help_pages.h"

namespace vimanam {
namespace {

class ResultsPage {
    Q_DECLARE_TR_FUNCTIONS(ResultsPage)

public:
    static void addTallies(QGridLayout& table, const TrackRecord& progress) {
        const bool anyShared =
            std::any_of(progress.levels.begin(), progress.levels.end(),
                        [](const auto& level) { return level.second.shared > 0; });
        const auto addColumn = [&](int column, const QStringList& cells, const char* role) {
            for (int row = 0; row < (anyShared ? 4 : 3); ++row) {
                QLabel* const cell = ReadingDialog::label(cells[row], row == 0 ? "soft" : role);
                cell->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
                table.addWidget(cell, row, column);
            }
            table.setColumnStretch(column, 1);
        };
        addColumn(0, {tr("Against"), tr("You won"), tr("You lost"), tr("You shared")}, "");
        int column = 0;
        for (const Player level : std::span(windowPlayers).subspan(1)) {
            const auto found = progress.levels.find(level);
            const bool played = found != progress.levels.end();
            const auto figure = [&](int TrackRecord::Tally::* field) {
                return played ? QString::number(found->second.*field) : QStringLiteral("–");
            };
            addColumn(++column,
                      {playerTitle(level), figure(&TrackRecord::Tally::won),
                       figure(&TrackRecord::Tally::lost), figure(&TrackRecord::Tally::shared)},
                      played ? "heading" : "soft");
        }
    }

    static void addTrend(ReadingDialog& dialog, const TrackRecord& progress) {
        if (progress.trend.empty()) {
            return;
        }
        // Or its columns would read as those of the levels above.
        dialog.addHeading(tr("How you played in your last games"));
        QGridLayout& table = dialog.addTable();
        int column = 0;
        const auto addColumn = [&](const QStringList& cells) {
            for (int row = 0; row < cells.size(); ++row) {
                QLabel* const cell = ReadingDialog::label(cells[row], row == 0 ? "soft" : "");
                cell->setWordWrap(false);
                cell->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
                table.addWidget(cell, row, column);
            }
            table.setColumnStretch(column++, 1);
        };
        addColumn({tr("Games ago"), tr("You played like"), tr("Points given up"), tr("With help")});
        auto ago = progress.trend.size();
        for (const GameResult& game : progress.trend) {
            const std::optional<Player> level = game.skill.level();
            addColumn({QString::number(ago--), level ? playerTitle(*level) : QStringLiteral("–"),
                       pointsPerChoiceText(game.skill), game.helped ? tr("Yes") : tr("No")});
        }
        if (const QString words = trendText(progress); !words.isEmpty()) {
            dialog.addText(words);
        }
    }

    static const Game& gameCalled(const std::string& name) {
        return *std::find_if(catalogue().begin(), catalogue().end(),
                             [&](const Game& each) { return each.name == name; });
    }

    static void addRivals(ReadingDialog& dialog, const Rivalry& rivalry) {
        dialog.addHeading(
            filled(tr("%1 and %2 · %3"), {shownName(rivalry.names[0]), shownName(rivalry.names[1]),
                                          phrasebookFor(gameCalled(rivalry.game)).title}));
        dialog.addText(rivalryText(rivalry));
    }

    static void addPerson(ReadingDialog& dialog, AppModel& model, const TrackRecord& progress) {
        const Game& game = gameCalled(progress.game);
        const QString title = phrasebookFor(game).title;
        dialog.addHeading(progress.name.empty()
                              ? title
                              : QString("%1 · %2").arg(shownName(progress.name), title));
        addTallies(dialog.addTable(), progress);
        addTrend(dialog, progress);

        GameChoice choice = model.settings().lastChoice();
        if (&choice.setup.rules.game() != &game) {
            choice = {Setup(RuleSet(catalogue(), game.presets.front().name))};
        }
        dialog.addWidget(new LevelOffer(model, progress, choice));
    }
};

}  // namespace

void writeResults(ReadingDialog& dialog, AppModel& model, int page,
                  const std::function<void(int page)>& turnTo) {
    constexpr int tablesOnAPage = 20;
    const ResultsFile file(model.folders().data);
    try {
        const Results results = file.read();
        const std::vector<TrackRecord> everyone = progressOf(results);
        const std::vector<Rivalry> rivals = rivalriesOf(results);
        if (results.empty()) {
            dialog.addText(
                ResultsPage::tr("Finish a game against the computer, and you will see "
                                "here how you do against each of its levels."));
        }
        const int people = static_cast<int>(everyone.size());
        const int tables = people + static_cast<int>(rivals.size());
        const int pages = (tables + tablesOnAPage - 1) / tablesOnAPage;
        if (pages > 1) {
            dialog.addSmallPrint(
                ResultsPage::tr("This is page %1 of %2. Those who played last come first.")
                    .arg(page + 1)
                    .arg(pages));
            dialog.addOffer(
                page + 1 < pages ? ResultsPage::tr("Next page") : ResultsPage::tr("First page"),
                [turnTo, next = (page + 1) % pages] { turnTo(next); });
        }
        for (int index = page * tablesOnAPage; index < std::min(tables, (page + 1) * tablesOnAPage);
             ++index) {
            index < people ? ResultsPage::addPerson(dialog, model, everyone[index])
                           : ResultsPage::addRivals(dialog, rivals[index - people]);
        }
        dialog.addSmallPrint(
            ResultsPage::tr("A point is a 1 in 100 chance to win, and points are counted for each "
                            "choice. Help means hints, the coach or undo."));
        dialog.addSmallPrint(ResultsPage::tr(
            "To keep your results apart from other people’s, type your name when "
            "you start a game. Games between two people count once both have names."));
    } catch (const InputError& error) {
        dialog.addText(errorText(error));
        dialog.addText(
            filled(ResultsPage::tr("No new results are kept until this file is mended or "
                                   "removed: %1"),
                   {QDir::toNativeSeparators(file.path())}));
    }
}

}  // namespace vimanam
