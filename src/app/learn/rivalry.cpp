#include "app/learn/rivalry.h"

#include <QCoreApplication>

#include <cstddef>
#include <map>
#include <tuple>
#include <utility>

#include "app/learn/counted_games.h"
#include "app/play/head_start.h"
#include "app/wording/names.h"
#include "app/wording/sentences.h"

namespace vimanam {
namespace {

class RivalryWords {
    Q_DECLARE_TR_FUNCTIONS(RivalryWords)
};

/// One game: the line of the rival who is named first, and the other's.
using Meeting = std::pair<const GameResult*, const GameResult*>;

/// The chance at which the wins to be expected, head starts included, are those that came. Four
/// pretend games, two won and two lost, keep one lucky afternoon from saying too much.
double likeliestChance(const std::vector<Meeting>& meetings, double won) {
    constexpr double pretendGames = 4;
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 20; ++halving) {
        const double chance = (low + high) / 2;
        double expected = pretendGames * chance;
        for (const Meeting& meeting : meetings) {
            expected += combinedChance(chance, meeting.first->startPercent / 100.0);
        }
        (expected < won + (pretendGames / 2) ? low : high) = chance;
    }
    return (low + high) / 2;
}

Rivalry rivalryFrom(const std::vector<Meeting>& meetings) {
    const auto [first, second] = meetings.front();
    Rivalry rivalry{{first->name, second->name}, first->game};
    for (const Meeting& meeting : meetings) {
        const Ending ending = meeting.first->verdict;
        ++(ending == Ending::Shared ? rivalry.shared : rivalry.wins[ending == Ending::Won ? 0 : 1]);
    }
    rivalry.firstChance = likeliestChance(meetings, rivalry.wins[0] + (rivalry.shared / 2.0));
    return rivalry;
}

}  // namespace

std::vector<Rivalry> rivalriesOf(const Results& results) {
    std::map<std::tuple<QString, QString, std::string>, std::size_t> places;
    std::vector<std::vector<Meeting>> groups;
    for (std::size_t end = results.size(); end >= 2; --end) {
        Meeting meeting(&results[end - 2], &results[end - 1]);
        if (meeting.first->level != Player::Human || !meeting.first->isSameGame(*meeting.second)) {
            continue;
        }
        if (nameKey(meeting.second->name) < nameKey(meeting.first->name)) {
            std::swap(meeting.first, meeting.second);
        }
        const auto [place, isNew] = places.try_emplace(
            {nameKey(meeting.first->name), nameKey(meeting.second->name), meeting.first->game},
            groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(meeting);
    }
    std::vector<Rivalry> rivalries;
    rivalries.reserve(groups.size());
    for (const std::vector<Meeting>& meetings : groups) {
        rivalries.push_back(rivalryFrom(meetings));
    }
    return rivalries;
}

std::optional<Rivalry> rivalryIn(const Results& results, const Setup& setup) {
    if (!areRivals(setup)) {
        return std::nullopt;
    }
    const std::pair seated(nameKey(setup.seats[0].name), nameKey(setup.seats[1].name));
    for (const Rivalry& each : rivalriesOf(results)) {
        const QString first = nameKey(each.names[0]);
        const QString second = nameKey(each.names[1]);
        if (each.game == setup.rules.game().name && seated == std::pair(first, second)) {
            return each;
        }
        if (each.game == setup.rules.game().name && seated == std::pair(second, first)) {
            return Rivalry{{each.names[1], each.names[0]},
                           each.game,
                           {each.wins[1], each.wins[0]},
                           each.shared,
                           1 - each.firstChance};
        }
    }
    return std::nullopt;
}

QString rivalryText(const Rivalry& rivalry) {
    return sentences(
        {filled(RivalryWords::tr("In all their games, %1 has won %2 and %3 has won %4."),
                {shownName(rivalry.names[0]), QString::number(rivalry.wins[0]),
                 shownName(rivalry.names[1]), QString::number(rivalry.wins[1])}),
         rivalry.shared > 0 ? RivalryWords::tr("They shared %n game(s).", nullptr, rivalry.shared)
                            : QString()});
}

}  // namespace vimanam
