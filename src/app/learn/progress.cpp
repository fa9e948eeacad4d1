#include "app/learn/progress.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

#include "app/learn/counted_games.h"
#include "app/wording/sentences.h"
#include "app/wording/skill_words.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

class ProgressWords {
    Q_DECLARE_TR_FUNCTIONS(ProgressWords)
};

void countVerdict(Ending verdict, TrackRecord::Tally& tally) {
    tally.won += verdict == Ending::Won ? 1 : 0;
    tally.lost += verdict == Ending::Lost ? 1 : 0;
    tally.shared += verdict == Ending::Shared ? 1 : 0;
}

/// From one person's results in one game, newest first.
Player suggestedLevel(const std::vector<const GameResult*>& results) {
    constexpr std::size_t gamesLookedAt = 4;
    constexpr int enough = 3;
    const Player level = results.front()->level;
    TrackRecord::Tally recent;
    for (std::size_t index = 0;
         index < std::min(gamesLookedAt, results.size()) && results[index]->level == level;
         ++index) {
        if (!results[index]->helped || results[index]->verdict != Ending::Won) {
            countVerdict(results[index]->verdict, recent);
        }
    }
    const int change = (recent.won >= enough ? 1 : 0) - (recent.lost >= enough ? 1 : 0);
    return std::clamp(static_cast<Player>(static_cast<int>(level) + change), Player::Beginner,
                      Player::Master);
}

/// From the same, once the wins have had their say.
void weighSkill(const std::vector<const GameResult*>& results, TrackRecord& progress) {
    constexpr std::size_t gamesInTrend = 6;
    constexpr int gamesInAverage = 5;
    constexpr int enoughToMoveUp = 3;
    int unhelped = 0;
    for (const GameResult* const result : results) {
        if (result->skill.choices == 0) {
            continue;
        }
        if (progress.trend.size() < gamesInTrend) {
            progress.trend.insert(progress.trend.begin(), *result);
        }
        if (!result->helped && unhelped < 2 * gamesInAverage) {
            (unhelped++ < gamesInAverage ? progress.recent : progress.earlier) += result->skill;
        }
    }
    progress.recentGames = std::min(unhelped, gamesInAverage);
    progress.outplaysLevel = progress.suggested == progress.latest && unhelped >= enoughToMoveUp &&
                             progress.recent.level() > progress.latest;
    if (progress.outplaysLevel) {
        progress.suggested = static_cast<Player>(static_cast<int>(progress.latest) + 1);
    }
}

}  // namespace

std::vector<TrackRecord> progressOf(const Results& results) {
    std::map<std::pair<QString, std::string>, std::size_t> places;
    std::vector<std::vector<const GameResult*>> groups;
    std::for_each(results.rbegin(), results.rend(), [&](const GameResult& result) {
        if (result.level == Player::Human) {
            return;
        }
        const auto [place, isNew] =
            places.try_emplace({nameKey(result.name), result.game}, groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(&result);
    });
    std::vector<TrackRecord> everyone;
    for (const std::vector<const GameResult*>& group : groups) {
        const GameResult& last = *group.front();
        TrackRecord progress{last.name, last.game, {}, last.level, suggestedLevel(group)};
        for (const GameResult* const result : group) {
            countVerdict(result->verdict, progress.levels[result->level]);
        }
        weighSkill(group, progress);
        everyone.push_back(std::move(progress));
    }
    return everyone;
}

QString trendText(const TrackRecord& progress) {
    const auto about = [](const Skill& skill, const QString& pattern) {
        const std::optional<Player> level = skill.level();
        return level ? filled(pattern, {playerTitle(*level), pointsPerChoiceText(skill)})
                     : QString();
    };
    const QString lately = about(
        progress.recent, progress.recentGames == 1
                             ? ProgressWords::tr("In your one game without help, you played like "
                                                 "%1, and gave up %2 points for each choice.")
                             : ProgressWords::tr("In your last %n games without help, you played "
                                                 "like %1, and gave up %2 points for each choice.",
                                                 nullptr, progress.recentGames));
    return lately.isEmpty()
               ? lately
               : sentences(
                     {lately, about(progress.earlier,
                                    ProgressWords::tr(
                                        "Before that, you played like %1, and gave up %2."))});
}

QString suggestionText(const TrackRecord& progress) {
    QString pattern = ProgressWords::tr("Keep playing %1 for now.");
    if (progress.outplaysLevel) {
        pattern = ProgressWords::tr("You choose better moves than %1 does. Are you ready for %2?");
    } else if (progress.suggested > progress.latest) {
        pattern = ProgressWords::tr("You keep beating %1. Are you ready to move up to %2?");
    } else if (progress.suggested < progress.latest) {
        pattern = ProgressWords::tr("%1 keeps winning. You may enjoy a game against %2 more.");
    }
    return filled(pattern, {playerTitle(progress.latest), playerTitle(progress.suggested)});
}

}  // namespace vimanam
